// Each target gives arbitrary bytes to one reader, then uses what it read. A refusal is an Error.
// Anything else that is thrown, and any crash or hang, is a finding.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace ringside::fuzz {

using Input = std::span<const uint8_t>;
using Seeds = std::vector<std::vector<uint8_t>>;

struct Target {
    std::string_view name;
    void (*read)(Input input);
    Seeds (*seeds)();  // inputs that it accepts, for the fuzzer to start from
};

extern const Target kRom, kDisk, kMusic, kState, kSession, kDrill;
extern const Target kMovie, kPatch, kCheat, kCheatFile, kSymbols;
extern const Target kBatterySave, kDiskSave, kCodeDataLog, kZip, kLuaScript, kGdPicture;
extern const Target kExpression, kProfile, kSource, kDecoder, kAdapter;
extern const Target kTextTable, kPicture, kCartAsSource, kSyntax;
extern const Target kSettings, kWorkspace, kGameSettings, kEdits;

inline constexpr const Target* kTargets[] = {
    &kRom,         &kState,     &kMovie,        &kPatch,   &kCheat,        &kSymbols,
    &kExpression,  &kProfile,   &kSource,       &kDecoder, &kCheatFile,    &kBatterySave,
    &kCodeDataLog, &kZip,       &kSession,      &kDrill,   &kDisk,         &kDiskSave,
    &kMusic,       &kGdPicture, &kTextTable,    &kPicture, &kCartAsSource, &kAdapter,
    &kSyntax,      &kWorkspace, &kGameSettings, &kEdits,   &kSettings,     &kLuaScript,
};

inline void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(promise);
}

// Removes the first byte, with which a target chooses between its forms.
inline uint8_t take_byte(Input& input) {
    if (input.empty()) return 0;
    const uint8_t byte = input.front();
    input = input.subspan(1);
    return byte;
}

// Appends the CRC32 that ends a saved state or a patch, which no fuzzer would get right.
std::vector<uint8_t> with_checksum(Input input);

template <class Bytes>
std::vector<uint8_t> seed(const Bytes& bytes) {
    return {bytes.begin(), bytes.end()};
}

template <class Bytes>
std::vector<uint8_t> seed(uint8_t form, const Bytes& bytes) {
    std::vector<uint8_t> input = seed(bytes);
    input.insert(input.begin(), form);
    return input;
}

}  // namespace ringside::fuzz
