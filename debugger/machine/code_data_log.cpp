#include "machine/code_data_log.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <utility>

#include "machine/cpu_instruction.h"
#include "text/text.h"

namespace ringside::machine {

CodeDataLog::CodeDataLog(const Rom& rom, const scripts::ProfilePointer& profile)
    : flags_(rom.prg.size() + rom.chr.size()),
      is_script_(rom.prg.size()),
      prg_crc32_(crc32_z(0, rom.prg.data(), rom.prg.size())) {
    set_trap_everywhere(Trap::Execute);
    for (int address = 0x6000; address <= 0xFFFF; address++) set_trap(Trap::Read, address);
    chr_uses = std::span(flags_).subspan(rom.prg.size());
    if (!profile) return;
    tracer_.emplace(profile);
    tracer_->on_fetch = [this](const Console&, const scripts::Fetch&,
                               const scripts::Instruction& instruction) {
        mark_script(instruction);
    };
}

void CodeDataLog::mark(const Console& console, uint16_t address, uint8_t flags) {
    if (const std::optional<size_t> offset = console.prg_offset(address))
        mark(*offset, address, flags);
}

// Bits 2-3 and 7 tell where the byte was first seen on the bus.
void CodeDataLog::mark(size_t offset, uint32_t address, uint8_t flags) {
    if (flags_[offset] == 0) flags |= (address >> 11 & 0x0C) | (address < 0x8000 ? 0x80 : 0);
    flags_[offset] |= flags;
}

// Interpreters skip the operands that they do not need, such as the target of a branch not taken.
void CodeDataLog::mark_script(const scripts::Instruction& instruction) {
    const scripts::Layout& layout = tracer_->profile().layout;
    for (scripts::Position byte = instruction.position; byte < instruction.end(); byte = byte + 1) {
        const std::optional<uint32_t> offset = layout.stored_at(byte);
        if (!offset || *offset >= is_script_.size()) continue;
        is_script_[*offset] = true;
        mark(*offset, layout.address(scripts::Position::rom(*offset)), kData | kIndirectData);
    }
}

void CodeDataLog::on_execute(const Console& console, uint16_t address) {
    if (tracer_ && tracer_->is_trapped(Trap::Execute, address)) {
        tracer_->on_execute(console, address);
    }
    const CpuInstruction instruction{.code = {console.peek(address)}};
    const uint8_t flags = kCode | (has_jumped_indirectly_ ? kIndirectCode : 0);
    has_jumped_indirectly_ = instruction.code[0] == opcode::kJmpIndirect;
    for (size_t i = 0; i < instruction.size(); i++) mark(console, address + i, flags);
}

void CodeDataLog::on_read(const Console& console, const Access& access) {
    using Mode = CpuInstruction::Mode;
    if (access.is_sample) return mark(console, access.address, kData | kSample);
    const Mode mode = CpuInstruction{.code = {console.peek(access.instruction)}}.mode();
    const bool is_indirect = mode == Mode::IndirectX || mode == Mode::IndirectY;
    const bool is_vector = access.address >= 0xFFFA;
    mark(console, access.address, kData | (is_indirect && !is_vector ? kIndirectData : 0));
}

void CodeDataLog::on_interrupt(const Console& /*console*/, Interrupt /*interrupt*/) {
    has_jumped_indirectly_ = false;
}

std::string_view CodeDataLog::use_of(size_t offset) const {
    if (is_code(offset)) return "code";
    if (is_script(offset)) return "script";
    if ((flags_[offset] & kSample) != 0) return "sample";
    return is_data(offset) ? "data" : "unused";
}

std::vector<CodeDataLog::Total> CodeDataLog::totals() const {
    const size_t prg_size = is_script_.size();
    std::vector<Total> totals;
    for (const std::string_view use : {"code", "script", "data", "sample", "unused"}) {
        totals.push_back({use, 0, prg_size});
    }
    for (size_t offset = 0; offset < prg_size; offset++) {
        std::ranges::find(totals, use_of(offset), &Total::name)->bytes++;
    }
    if (chr_uses.empty()) return totals;
    for (const auto& [name, flag] : {std::pair("chr-drawn", kChrDrawn), {"chr-read", kChrRead}}) {
        const auto has_flag = [mask = flag](uint8_t flags) { return (flags & mask) != 0; };
        const size_t bytes = std::ranges::count_if(chr_uses, has_flag);
        totals.push_back({name, bytes, chr_uses.size()});
    }
    return totals;
}

// Mesen 2 begins with "CDLv2" and the CRC32 of PRG. Its bits for code and data are FCEUX's, but it
// marks samples in bit 7, and jump targets and subroutines where FCEUX has the address.
std::optional<std::string> CodeDataLog::merge(std::span<const uint8_t> file) {
    constexpr size_t kMesenHeaderSize = 9;
    const bool is_mesens = as_text(file).starts_with("CDLv2") && file.size() >= kMesenHeaderSize;
    const auto flags = file.subspan(is_mesens ? kMesenHeaderSize : 0);
    const size_t prg_size = is_script_.size();
    if (flags.size() != flags_.size() && flags.size() != prg_size) {  // some leave out CHR
        throw Error(fmt::format("it has {} bytes, but a code/data log of this ROM has {}",
                                flags.size(), flags_.size()));
    }
    for (size_t i = 0; i < flags.size(); ++i) {
        flags_[i] |=
            is_mesens ? (flags[i] & (kCode | kData)) | (flags[i] >> 1 & kSample) : flags[i];
    }
    if (!is_mesens) return std::nullopt;
    const uint32_t crc = file[5] | file[6] << 8 | file[7] << 16 | uint32_t{file[8]} << 24;
    if (crc == prg_crc32_) return std::nullopt;
    return fmt::format("the log was made for another ROM, whose PRG has CRC32 {:08X}, not {:08X}",
                       crc, prg_crc32_);
}

}  // namespace ringside::machine
