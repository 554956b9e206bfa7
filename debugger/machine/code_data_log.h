// Which bytes of the ROM have been used, and as what. Its file is FCEUX's .cdl: a byte of flags for
// each byte of PRG ROM, and then for each byte of CHR ROM.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ringside/observer.h"
#include "ringside/rom.h"
#include "scripts/profile/profile.h"
#include "scripts/trace/tracer.h"

namespace ringside::machine {

class CodeDataLog : public Observer {
public:
    struct Total {
        std::string_view name;
        size_t bytes;
        size_t of;
    };

    // The profile may be null.
    CodeDataLog(const Rom& rom, const scripts::ProfilePointer& profile);
    CodeDataLog(const CodeDataLog&) = delete;

    bool is_code(size_t offset) const { return (flags_[offset] & kCode) != 0; }
    bool is_data(size_t offset) const { return (flags_[offset] & (kData | kSample)) != 0; }
    bool is_script(size_t offset) const { return is_script_[offset]; }
    // "code", "script", "sample", "data" or "unused".
    std::string_view use_of(size_t offset) const;
    std::vector<Total> totals() const;

    // The format has no flag for scripts, so their bytes count as data that is read indirectly.
    std::span<const uint8_t> file() const { return flags_; }
    // Also takes Mesen 2's files, and gives a warning if one says that it is for another ROM.
    // Throws Error if the file is for a ROM of another size.
    std::optional<std::string> merge(std::span<const uint8_t> file);

    void on_execute(const Console& console, uint16_t address) override;
    void on_read(const Console& console, const Access& access) override;
    void on_interrupt(const Console& console, Interrupt interrupt) override;

private:
    static constexpr uint8_t kCode = 0x01;
    static constexpr uint8_t kData = 0x02;
    static constexpr uint8_t kIndirectCode = 0x10;
    static constexpr uint8_t kIndirectData = 0x20;
    static constexpr uint8_t kSample = 0x40;

    void mark(const Console& console, uint16_t address, uint8_t flags);
    void mark(size_t offset, uint32_t address, uint8_t flags);
    void mark_script(const scripts::Instruction& instruction);

    std::vector<uint8_t> flags_;
    std::vector<bool> is_script_;
    uint32_t prg_crc32_;
    std::optional<scripts::Tracer> tracer_;
    bool has_jumped_indirectly_ = false;
};

}  // namespace ringside::machine
