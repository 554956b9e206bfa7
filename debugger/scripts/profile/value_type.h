// How a stored number is read and shown. Operands, fields and readings all have one.
// An enumeration is a type with names.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "scripts/profile/name_notes.h"

namespace ringside::scripts {

class Alphabet;

struct ValueNames : std::map<int64_t, std::string> {
    // By its name or an alias, in either letter case. `_` may stand for a space.
    std::optional<int64_t> value_called(std::string_view name) const;

    std::map<int64_t, NameNotes> notes;
};

struct ValueType {
    enum class Kind : uint8_t {
        Number,
        Address,   // of data: shown as a field's name
        Label,     // address of bytecode
        Index,     // of bytecode, counted from the script's base
        Relative,  // of bytecode, counted from the end of the instruction
        Text,      // `size` bytes padded with zeros or, if that is 0, ended by `terminator`
    };
    enum class Format : uint8_t { Decimal, Hex, Clock, Hundredths };

    bool is_target() const {
        return kind == Kind::Label || kind == Kind::Index || kind == Kind::Relative;
    }
    // From the stored bits to the value that people see, and back if `width` bits can hold it.
    int64_t value(uint64_t stored, int width) const;
    std::optional<uint64_t> stored(int64_t value, int width) const;
    // The value's name, or else its number in this type's format.
    std::string text(int64_t value) const;
    std::string number_text(int64_t value) const;

    std::string name;
    Kind kind = Kind::Number;
    Format format = Format::Decimal;
    int size = 1;  // bytes
    bool is_signed = false;
    bool big_endian = false;
    uint8_t terminator = 0;
    int64_t scale = 1;  // value = stored * scale + offset
    int64_t offset = 0;
    // A label leads to a script of this tier; a number is the id of one.
    std::optional<size_t> tier;
    ValueNames names;
    std::shared_ptr<const Alphabet> alphabet;  // of text; null for ASCII
    bool is_6502 = false;                      // a list of these bytes is machine code
};

using TypePointer = std::shared_ptr<const ValueType>;

}  // namespace ringside::scripts
