// Keeps the edits of an open game on disk, and offers those of earlier openings.
//
// Each opening writes a file of its own, so neither a later one nor another window can replace it.
// An earlier file goes only when it is discarded, or while its edits are part of this opening's.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "analysis/editing/edit_history.h"
#include "analysis/editing/rom_changes.h"
#include "game/game.h"
#include "game/stored/game_folder.h"

namespace ringside::game {

struct EarlierEdits {
    std::filesystem::path file;
    std::filesystem::file_time_type written;
    analysis::RomChanges changes;
    std::shared_ptr<const Rom> restored_in{};  // the version in the history that took them up
    bool is_on_disk = true;
};

class StoredEdits {
public:
    // The game is unedited, and the history, which must outlive this, begins with its ROM.
    StoredEdits(const GameFolder& folder, const Game& game, analysis::EditHistory& history);

    // About files that could not be read, which are left as they are.
    const std::vector<std::string>& problems() const { return problems_; }
    // Oldest first. Undoing a restore offers those edits again.
    std::vector<const EarlierEdits*> offered() const;

    // Adds them to the history, even where they clash with the ROM.
    void restore(const std::filesystem::path& file);
    // These two throw Error, and can then be tried again.
    void discard(const std::filesystem::path& file);
    // Does nothing if the history stands where it did.
    void save();

private:
    void offer(const std::filesystem::path& file, analysis::RomChanges changes);

    analysis::EditHistory& history_;
    std::shared_ptr<const Rom> opened_;
    std::shared_ptr<const Rom> saved_;
    std::filesystem::path own_file_;
    std::vector<EarlierEdits> earlier_;
    std::vector<std::string> problems_;
};

}  // namespace ringside::game
