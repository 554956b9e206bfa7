// Keeps a listing's time and memory in bounds, whatever the profile and the bytes say.
#pragma once

#include <cstdint>
#include <vector>

#include "scripts/listing/instruction.h"
#include "scripts/profile/profile.h"

namespace ringside::scripts {

// Work is counted in rough terms of an expression. Each function throws Error past the limit.
class WorkLimit {
public:
    explicit WorkLimit(const Profile& profile);

    void add_scene(const Scene& scene);
    void add_instruction(const Instruction& instruction);
    void add_bytes(uint64_t count);  // of tables and of writes
    void add(uint64_t terms);

private:
    const Profile& profile_;
    std::vector<std::vector<uint64_t>> by_opcode_;  // by tier
    uint64_t total_ = 0;
};

}  // namespace ringside::scripts
