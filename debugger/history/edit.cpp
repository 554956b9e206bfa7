#include "history/edit.h"

namespace ringside::history {
namespace {

struct EditApplier {
    void operator()(const MemoryEdit& edit) { console.poke(edit.space, edit.address, edit.value); }
    void operator()(const RegistersEdit& edit) { console.set_registers(edit.registers); }
    void operator()(const CheatsEdit& edit) { console.set_cheats(edit.cheats); }
    void operator()(const RomEdit& edit) { console.replace_rom(edit.rom); }

    Console& console;
};

}  // namespace

void apply_edit(const Edit& edit, Console& console) { std::visit(EditApplier{console}, edit); }

}  // namespace ringside::history
