#include "game/stored/stored_edits.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <system_error>
#include <utility>

#include "formats/patches/patch.h"
#include "game/stored/copies.h"
#include "game/stored/edits_file.h"
#include "platform/file.h"
#include "text/text.h"

namespace ringside::game {
namespace {

namespace fs = std::filesystem;

// A BPS patch names its ROM by checksum, so one for another game gives no changes.
analysis::RomChanges changes_in_patch(const fs::path& patch, const Game& game) {
    try {
        const auto edited = Rom::parse(
            formats::apply_patch(game.file, platform::read_file(patch, platform::kPatchLimit)));
        const auto plain = Rom::parse(game.file);
        const bool has_grown =
            edited->prg.size() != plain->prg.size() || edited->chr.size() != plain->chr.size();
        return analysis::changes_between(has_grown ? *game.rom : *plain, *edited);
    } catch (const Error&) {
        return {};
    }
}

void remove_edits(const fs::path& file) {
    if (platform::extension_of(file) == ".bps") keep_backup(file);  // users may know it by its name
    std::error_code error;
    fs::remove(file, error);
    if (error) platform::fail_on_file(file, "cannot remove it: " + error.message());
}

}  // namespace

StoredEdits::StoredEdits(const GameFolder& folder, const Game& game, analysis::EditHistory& history)
    : history_(history), opened_(history.rom()), saved_(opened_) {
    std::random_device random;
    own_file_ = folder.edits() / fmt::format("{:08x}{:08x}.toml", random(), random());
    for (const fs::path& file : files_in(folder.edits())) {
        if (platform::extension_of(file) != ".toml") continue;
        try {
            offer(file, parse_edits(platform::read_text_file(file), printable(file.string())));
        } catch (const Error& error) {
            problems_.emplace_back(error.what());
        }
    }
    for (const fs::path& file : files_in(folder.edits_by_name())) {
        if (platform::extension_of(file) == ".bps") offer(file, changes_in_patch(file, game));
    }
    std::ranges::sort(earlier_, {}, &EarlierEdits::written);
}

void StoredEdits::offer(const fs::path& file, analysis::RomChanges changes) {
    if (analysis::count_of(analysis::ChangeFit::IsMade, changes, *opened_) == changes.size())
        return;
    std::error_code timeless;
    earlier_.push_back({file, fs::last_write_time(file, timeless), std::move(changes)});
}

std::vector<const EarlierEdits*> StoredEdits::offered() const {
    std::vector<const EarlierEdits*> found;
    for (const EarlierEdits& edits : earlier_) {
        if (!history_.builds_on(edits.restored_in)) found.push_back(&edits);
    }
    return found;
}

void StoredEdits::restore(const fs::path& file) {
    for (EarlierEdits& edits : earlier_) {
        if (edits.file != file) continue;
        history_.add({analysis::with_changes(*history_.rom(), edits.changes), "the earlier edits"});
        edits.restored_in = history_.rom();
        saved_.reset();
    }
}

void StoredEdits::discard(const fs::path& file) {
    remove_edits(file);
    std::erase_if(earlier_, [&](const EarlierEdits& edits) { return edits.file == file; });
}

// In this order, every edit is in some file at every moment.
void StoredEdits::save() {
    if (saved_ == history_.rom()) return;
    for (EarlierEdits& edits : earlier_) {
        if (edits.is_on_disk || history_.builds_on(edits.restored_in)) continue;
        edits.file = own_file_.parent_path() / edits.file.filename().replace_extension(".toml");
        platform::write_file(with_folder(edits.file), format_edits(edits.changes));
        edits.is_on_disk = true;
    }
    if (const analysis::RomChanges own = analysis::changes_between(*opened_, *history_.rom());
        own.empty()) {
        remove_edits(own_file_);
    } else {
        platform::write_file(with_folder(own_file_), format_edits(own));
    }
    for (EarlierEdits& edits : earlier_) {
        if (!edits.is_on_disk || !history_.builds_on(edits.restored_in)) continue;
        remove_edits(edits.file);
        edits.is_on_disk = false;
    }
    saved_ = history_.rom();
}

}  // namespace ringside::game
