#include "boards/probe.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <random>

#include "support/paths.h"

namespace ringside::test {
namespace {

constexpr size_t kStepsOffset = 0x100;
constexpr size_t kNoiseOffset = 0x1A00;
constexpr size_t kNotes = 0x300;

// A turn of the waiting loop takes 15 cycles, and every 256th takes 12 more.
int cycles_for_turns(int turns) { return turns * 15 + turns / 256 * 12; }
// Taking a step, an NMI's lateness and the loop's own length blur a measurement by this much,
// which is under half a scanline.
constexpr int kIrqTolerance = 50;

uint8_t ram_shift(int kib) { return kib == 0 ? 0 : std::bit_width(kib * 16U) - 1; }

std::vector<uint8_t> header_for(const CartShape& shape) {
    std::vector<uint8_t> header = {'N', 'E', 'S', 0x1A};
    header.resize(Rom::kHeaderSize);
    header[4] = shape.prg / 16;
    header[5] = shape.chr / 8;
    header[6] = shape.mapper << 4 | shape.flags;
    header[7] = shape.mapper & 0xF0;
    if (!shape.nes2) return header;
    header[7] |= 8;
    header[8] = shape.submapper << 4 | shape.mapper >> 8;
    header[10] = ram_shift(shape.prg_ram);
    header[11] = ram_shift(shape.chr == 0 && shape.chr_ram == 0 ? 8 : shape.chr_ram);
    return header;
}

}  // namespace

Probe& Probe::add(const Step& step) {
    steps_.push_back(step);
    return *this;
}

Probe& Probe::write(uint16_t address, uint8_t value) { return add({kWrite, address, value}); }
Probe& Probe::ppu_write(uint16_t address, uint8_t value) {
    return add({kPpuWrite, address, value});
}
Probe& Probe::await_nmi() { return add({kNmi}); }
Probe& Probe::repeat() { return add({kRepeat}); }

Probe& Probe::fill(uint16_t address, int kind) {
    for (int page = 0; page < 4; page++)
        add({kFill, uint16_t(address + page * 256), uint8_t((page + kind) % 4)});
    return *this;
}

Probe& Probe::ppu_fill(uint16_t address, int kind) {
    fill(address, kind);
    for (Step& step : std::span(steps_).last(4)) step.action = kPpuFill;
    return *this;
}

Probe& Probe::read(uint16_t address, int expected) {
    return add({kRead, address, 0, expected == kOpenBus ? address >> 8 : expected});
}

Probe& Probe::read_bits(uint16_t address, uint8_t mask, int expected) {
    return add({kRead, address, 0, expected, mask});
}

Probe& Probe::ppu_read(uint16_t address, uint8_t expected) {
    return add({kPpuRead, address, 0, expected});
}

Probe& Probe::await_irq(int expected_cycles, uint8_t patience, uint16_t polled) {
    return add({kIrq, polled, patience,
                expected_cycles == kNoIrq ? cycles_for_turns(patience * 256) : expected_cycles});
}

Probe& Probe::prg(std::initializer_list<int> banks) {
    for (int slot = 0; const int bank : banks) read(0x8000 + slot++ * 0x2000 + kMark, bank);
    return *this;
}

Probe& Probe::chr(std::initializer_list<int> banks) {
    for (int page = 0; const int bank : banks) ppu_read(page++ * 0x400, bank);
    return *this;
}

// Written last to first, each nametable ends up with the number of the first that shares it.
Probe& Probe::mirroring(std::string_view pattern) {
    for (int slot = 3; slot >= 0; slot--) ppu_write(0x2000 + slot * 0x400, slot);
    for (int slot = 0; slot < 4; slot++)
        ppu_read(0x2000 + slot * 0x400, pattern.find(pattern[slot]));
    return *this;
}

Probe& Probe::nametables(std::initializer_list<int> banks) {
    for (int slot = 0; const int bank : banks) ppu_read(0x2000 + slot++ * 0x400, bank);
    return *this;
}

Probe& Probe::picks_screens(uint16_t address, uint8_t low, uint8_t high) {
    write(address, low).mirroring("AAAA").ppu_write(0x2000, 50);
    write(address, high).mirroring("AAAA");
    return write(address, low).ppu_read(0x2C00, 50);
}

std::vector<uint8_t> Probe::file() const {
    std::vector<uint8_t> bank = file_bytes(build_path("carts/board_probe.bank"));
    size_t at = kStepsOffset;
    for (const Step& step : steps_) {
        for (const int byte : {+step.action, +step.address, step.address >> 8, +step.value}) {
            bank.at(at++) = byte;
        }
    }
    if (at >= kNoiseOffset) throw std::length_error("the probe has too many steps");
    bank[at] = kFinish;
    std::vector<uint8_t> pool(2048);
    std::ranges::generate(pool, [noise = std::minstd_rand(1)]() mutable { return noise() >> 8; });
    std::copy_n(pool.begin(), 1024, &bank[kNoiseOffset]);

    std::vector<uint8_t> image = header_for(shape_);
    for (int number = 0; number < shape_.prg / 8; number++) {
        bank[kMark] = number;
        image.insert(image.end(), bank.begin(), bank.end());
    }
    // CHR is noise, so that a wrong bank shows in any picture. Each 1 KiB starts with its number.
    for (int number = 0; number < shape_.chr; number++) {
        image.push_back(number);
        image.push_back(number >> 8);
        image.insert(image.end(), pool.begin() + number, pool.begin() + number + 1022);
    }
    return image;
}

testing::AssertionResult Probe::matches(std::span<const uint8_t> ram) const {
    if (!has_finished(ram)) return testing::AssertionFailure() << "the probe did not finish";
    std::string mistakes;
    size_t at = kNotes;
    for (const Step& step : steps_) {
        if (step.action != kRead && step.action != kPpuRead && step.action != kIrq) continue;
        int found = ram[at++] & step.mask;
        if (step.action == kIrq) found = cycles_for_turns(found | ram[at++] << 8);
        if (std::abs(found - step.expected) <= (step.action == kIrq ? kIrqTolerance : 0)) continue;
        const char* what = step.action == kIrq ? "IRQ wait" : step.action == kRead ? "CPU" : "PPU";
        mistakes += fmt::format("\nstep {}: {} ${:04X} gave {}, not {}", &step - steps_.data(),
                                what, step.address, found, step.expected);
    }
    return mistakes.empty() ? testing::AssertionSuccess() : testing::AssertionFailure() << mistakes;
}

void run_to_finish(Console& console, const RunOptions& options) {
    do {
        console.run_frame(options);
    } while (!Probe::has_finished(console.ram()) && console.frame() < 60);
    console.run_frame(options);
}

}  // namespace ringside::test
