// Taito's X1 chips: sixteen registers at $7EF0 for the MMC3's CHR banks and three of PRG, and RAM
// inside that a key unlocks.
#include "cartridge/cartridge.h"
#include "state/archive.h"

namespace ringside {

class TaitoX1 : public Board {
public:
    explicit TaitoX1(const BoardSpec& spec) { registers_[kControl] = spec.mirroring_bit() ^ 1; }

    void fields(StateArchive& archive) override { archive(registers_); }

protected:
    static constexpr int kControl = 6;

    void map_video(Cartridge& cart, bool swaps_tables) const {
        for (int page = 0; page < 8; page++) {
            const int bank =
                page < 4 ? (registers_[page / 2] & ~1) | (page & 1) : registers_[page - 2];
            cart.map_chr((swaps_tables ? page ^ 4 : page) * 1_KiB, 1_KiB, bank);
        }
        cart.mirror_horizontally((registers_[kControl] & 1) == 0);
    }

    std::array<uint8_t, 16> registers_{};
};

// The X1-005 (mapper 80) has 128 bytes, twice in $7F00-$7FFF. Both copies are kept, as other
// emulators' saves have them. On mapper 207 its top CHR line picks each nametable's page.
class X1005 final : public BoardOf<X1005, TaitoX1> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.unmap(0x6000, 8_KiB);
        cart.map_prg_slots({registers_[10], registers_[12], registers_[14], -1});
        map_video(cart, /*swaps_tables=*/false);
        if (cart.rom->mapper != 207) return;
        for (int slot = 0; slot < 4; slot++) cart.map_nametable(slot, registers_[slot / 2] >> 7);
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        // It does not see A7, and from the seventh register on they come in mirrored pairs.
        const int index = address & 15;
        if ((address & 0xFF70) == 0x7E70) registers_[index < kControl ? index : index & ~1] = value;
        if (!is_open_ram(address)) return;
        for (const int copy : {0, 0x80}) cart.mapper_memory()[copy | (address & 0x7F)] = value;
    }

    std::optional<uint8_t> peek(const Cartridge& cart, uint16_t address) const override {
        if (!is_open_ram(address)) return std::nullopt;
        return cart.mapper_memory()[address & 0xFF];
    }

private:
    bool is_open_ram(uint16_t address) const {
        return address >> 8 == 0x7F && registers_[8] == 0xA3;
    }
};

// The X1-017 has 5 KiB at $6000. Mapper 552 has its PRG lines in their true order, and mapper 82
// in the order in which the carts were first dumped. No game uses its IRQ, which is left out.
class X1017 final : public BoardOf<X1017, TaitoX1> {
public:
    using BoardOf::BoardOf;

    void map(Cartridge& cart) const override {
        cart.unmap(0x6000, 8_KiB);
        for (const int part : {0, 1}) {
            if (is_unlocked(part)) cart.map_prg_ram(0x6000 + part * 2_KiB, 2_KiB, part);
        }
        const auto bank = [&](int slot) {
            const int value = registers_[10 + slot];
            int reversed = 0;
            for (int bit = 0; bit < 6; bit++) reversed |= (value >> bit & 1) << (5 - bit);
            return cart.rom->mapper == 82 ? value >> 2 : reversed;
        };
        cart.map_prg_slots({bank(0), bank(1), bank(2), -1});
        map_video(cart, (registers_[kControl] & 2) != 0);
    }

    void write(Cartridge& cart, uint16_t address, uint8_t value, Cycle /*cycle*/) override {
        if ((address & 0xFFF0) == 0x7EF0) registers_[address & 15] = value;
        if (is_open_last_part(address)) cart.prg_ram[address - 0x6000] = value;
    }

    // It pulls the bus low where nothing answers.
    std::optional<uint8_t> peek(const Cartridge& cart, uint16_t address) const override {
        return is_open_last_part(address) ? cart.prg_ram[address - 0x6000] : 0;
    }

private:
    bool is_unlocked(int part) const {
        static constexpr std::array kKeys = {0xCA, 0x69, 0x84};
        return registers_[7 + part] == kKeys[part];
    }
    // It is smaller than a page.
    bool is_open_last_part(uint16_t address) const {
        return (address & 0xFC00) == 0x7000 && is_unlocked(2);
    }
};

std::unique_ptr<Board> make_x1005(const BoardSpec& spec) { return std::make_unique<X1005>(spec); }
std::unique_ptr<Board> make_x1017(const BoardSpec& spec) { return std::make_unique<X1017>(spec); }

}  // namespace ringside
