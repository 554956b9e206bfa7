// Lines of 6502 code around any address. Nothing marks where instructions begin, so it leans on
// what is known: the program counter, labels, and the code/data log if there is one.
#pragma once

#include <cstdint>
#include <string>

#include "machine/code_data_log.h"
#include "machine/cpu_instruction.h"
#include "machine/labels.h"

namespace ringside::machine {

struct CodeLine {
    enum class Kind : uint8_t { Code, Data, Script };

    std::span<const uint8_t> bytes() const {
        return instruction.bytes().first(kind == Kind::Code ? instruction.size() : 1);
    }
    uint16_t next() const { return instruction.location.address + bytes().size(); }

    Kind kind = Kind::Code;
    CpuInstruction instruction{};  // of data, only the location and the first byte count
    std::string label{};
    std::string mnemonic{};
    std::string operand{};
    std::string comment{};
};

class Disassembly {
public:
    // An instruction is taken to begin at `anchor`, whose bank is shown even if it is switched out.
    Disassembly(const Console& console, const Location& anchor, const Labels& labels,
                const CodeDataLog* log = nullptr)
        : banks_(console, anchor), anchor_(anchor.address), labels_(labels), log_(log) {}

    const Banks& banks() const { return banks_; }
    CodeLine line_at(uint16_t address) const;
    // The address of the line that is `count` lines after this one, or before it if negative.
    uint16_t moved(uint16_t address, int count) const;

private:
    CodeLine::Kind kind_of(const CpuInstruction& instruction) const;
    bool is_sure_start(uint16_t address) const;
    uint16_t after(uint16_t address) const;
    uint16_t before(uint16_t address) const;

    Banks banks_;
    uint16_t anchor_;
    const Labels& labels_;
    const CodeDataLog* log_;
};

}  // namespace ringside::machine
