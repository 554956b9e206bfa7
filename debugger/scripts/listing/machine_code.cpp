// 6502 code that lies inside a script instruction, as a reading shows it.
#include <fmt/format.h>

#include "formats/opcodes_6502.h"
#include "scripts/listing/contents.h"

namespace ringside::scripts {
namespace {

std::string cpu_operand_text(const Profile& profile, formats::Mode6502 mode,
                             std::span<const uint8_t> bytes, Position after) {
    using enum formats::Mode6502;
    if (bytes.empty()) return "";
    if (mode == Immediate) return fmt::format("${:02X}", bytes[0]);
    const uint32_t address = mode == Relative
                                 ? profile.layout.address(after) + static_cast<int8_t>(bytes[0])
                                 : bytes[0] | (bytes.size() > 1 ? bytes[1] << 8 : 0);
    const auto label =
        profile.labels.find(profile.layout.position(profile.layout.bank(after), address));
    if (label != profile.labels.end()) return label->second;
    const bool is_zero_page = mode != Relative && bytes.size() == 1;
    return is_zero_page && !profile.field_at(address) ? fmt::format("${:02X}", address)
                                                      : profile.address_text(address);
}

}  // namespace

std::string machine_code_text(const Profile& profile, const Instruction& instruction,
                              size_t operand) {
    std::vector<uint8_t> code;
    Position start = instruction.position;
    for (const Value& value : instruction.values) {
        if (value.operand != operand) continue;
        if (code.empty()) start = start + value.offset;
        code.push_back(static_cast<uint8_t>(value.number));
    }
    std::vector<std::string> texts;
    for (size_t at = 0, size = 0; at < code.size(); at += size) {
        size = formats::size_6502(code[at]);
        if (at + size > code.size()) break;
        const formats::Mode6502 mode = formats::mode_6502(code[at]);
        const std::string rest = formats::operand_6502(
            mode, cpu_operand_text(profile, mode, std::span(code).subspan(at + 1, size - 1),
                                   start + at + size));
        texts.push_back(
            fmt::format("{}{}{}", formats::mnemonic_6502(code[at]), rest.empty() ? "" : " ", rest));
    }
    return fmt::to_string(fmt::join(texts, "; "));
}

}  // namespace ringside::scripts
