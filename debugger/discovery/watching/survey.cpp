#include "discovery/watching/survey.h"

#include <map>
#include <memory>
#include <utility>

#include "discovery/watching/data_flow.h"

namespace ringside::discovery {
namespace {

constexpr uint64_t kSettlingCycles = 15'000;  // half a frame
constexpr uint64_t kDecidingCycles = 1000;    // a byte that decides nothing this soon is no opcode
constexpr uint64_t kTimerCycles = 400;        // from the test of a timer to the read that it allows
constexpr int kFarthestStep = 24;             // from one deciding byte of a stream to the next
constexpr size_t kMaxSites = 4096;

class Surveyor : public DataFlow {
public:
    using DataFlow::variables;

    explicit Surveyor(const Rom& rom) : DataFlow(kSettlingCycles) {
        found.is_code.resize(rom.prg.size());
        found.is_instruction.resize(rom.prg.size());
        found.is_read.resize(rom.prg.size());
    }

    void on_interrupt(const Console& console, Interrupt interrupt) override {
        DataFlow::on_interrupt(console, interrupt);
        note_windows(console);
    }

    void note_windows(const Console& console) {
        for (size_t i = 0; i < found.windows.size(); ++i) {
            const auto offset = console.prg_offset(0x8000 + i * Survey::kWindowSize);
            if (offset) found.windows[i].insert(*offset);
        }
    }

    Survey found;

private:
    struct Call {
        Place place{};
        uint64_t cycle = 0;
        uint8_t s = 0;  // before it
    };

    struct ZeroTest {
        uint16_t cell = kNoCell;
        uint64_t cycle = 0;
    };

    struct Event {
        uint32_t origin = 0;
        Step step{};
        Place instruction{};
        uint16_t operand = 0;
        uint8_t value = 0;
        IndexedRead read{};
        size_t call_count = 0;
        std::array<Call, 3> calls{};  // the innermost first
        std::array<ZeroTest, 3> zero_tests{};
        std::optional<size_t> site{};
        std::optional<uint16_t> read_again_by{};
    };

    // About a CPU address.
    struct History {
        uint32_t last_read = 0;  // an origin
        uint32_t last_decider = 0;
        uint32_t decider_site = 0;
        uint64_t decided_at = 0;  // a cycle
        // As an instruction with its caller:
        uint32_t last_index = 0;
        int32_t lookup_credit = 0;
    };

    bool on_step(const Console& console) override {
        const Registers& now = step().registers;
        while (!calls_.empty() && calls_.back().s < now.s + 2) calls_.pop_back();
        const auto offset = console.prg_offset(now.pc);
        if (offset && !found.is_instruction[*offset]) {
            found.is_instruction[*offset] = true;
            const size_t end = std::min(*offset + step().operation->size, found.is_code.size());
            for (size_t i = *offset; i < end; ++i) found.is_code[i] = true;
            note_windows(console);
        }
        if (step().operation->kind == Operation::Kind::Call) {
            calls_.push_back({place_of(console, now.pc), step().cycle, now.s});
        }
        return true;
    }

    Event* recent(uint32_t origin) {
        Event& event = events_[origin % events_.size()];
        const bool is_recent = origin != 0 && event.origin == origin &&
                               step().cycle - event.step.cycle < kDecidingCycles;
        return is_recent ? &event : nullptr;
    }

    // A look-up nearly always has a fresh byte for its index. A stream has one only after a jump.
    bool is_lookup(const IndexedRead& read) {
        const uint16_t caller = calls_.empty() ? 0 : calls_.back().place.address;
        History& instruction = history_[step().registers.pc ^ static_cast<uint16_t>(caller * 31)];
        const uint32_t origin = read.index.origin;
        const bool is_fresh =
            recent(origin) && std::exchange(instruction.last_index, origin) != origin;
        instruction.lookup_credit =
            std::clamp(instruction.lookup_credit + (is_fresh ? 1 : -2), -8, 8);
        return is_fresh && instruction.lookup_credit > 0;
    }

    Shadow on_indexed_read(const Console& console, const IndexedRead& read) override {
        // RAM that has just been written is a local variable, as on a C compiler's stack.
        if (read.is_temporary) return read.value;
        if (read.offset) found.is_read[*read.offset] = true;
        const uint16_t pc = step().registers.pc;
        uint32_t& last_read = history_[read.address].last_read;
        Event* earlier = recent(last_read);
        if (earlier && earlier->instruction.address != pc) {
            if (earlier->site) found.sites[*earlier->site].read_again_by.add(pc);
            if (!earlier->site) earlier->read_again_by = pc;
            return given_origin(read.value, last_read);
        }
        if (is_lookup(read)) return looked_up(read.value, read.index);

        last_read = ++origins_;
        Event& event = events_[origins_ % events_.size()];
        const bool is_in_zero_page = step().operation->size == 2;
        event = {.origin = origins_,
                 .step = step(),
                 .instruction = place_of(console, pc),
                 .operand = is_in_zero_page ? uint16_t{console.peek(pc + 1)} : read.pointer,
                 .value = console.peek(read.address),
                 .read = read,
                 .call_count = calls_.size(),
                 .zero_tests = zero_tests_};
        if (read.pointer == kNoCell) event.operand = read.address - read.value.source_index;
        std::copy_n(calls_.rbegin(), std::min(calls_.size(), event.calls.size()),
                    event.calls.begin());
        return given_origin(read.value, origins_);
    }

    void on_branch(const Console& console, const Shadow& flag, bool /*is_taken*/) override {
        const bool is_zero = (step().registers.p & 2) != 0;
        if (flag.home != kNoCell && is_zero && flag.home != zero_tests_[0].cell) {
            zero_tests_ = {ZeroTest{flag.home}, zero_tests_[0], zero_tests_[1]};
        }
        if (flag.home == zero_tests_[0].cell && is_zero) zero_tests_[0].cycle = step().cycle;
        if (flag.origin == 0 || flag.varies) return;
        decide(flag.origin, {scripts::Position::of(console, step().registers.pc)});
    }

    void on_computed_jump(const Console& console, const Shadow& low, const Shadow& high,
                          uint16_t target) override {
        const bool is_from_table = low.is_looked_up || high.origin != low.origin;
        const scripts::Position table = is_from_table && low.source != kNoSource
                                            ? scripts::Position::rom(low.source - low.source_index)
                                            : scripts::Position::of(console, step().registers.pc);
        if (low.source != kNoSource && !table.in_ram) found.jump_tables.insert(table.value);
        // Two bytes that are read and jumped to are a table's entry, and its index is the opcode.
        uint32_t origin = low.origin;
        if (!low.is_looked_up && high.origin != 0 && high.origin != low.origin) {
            const Event* entry = recent(low.origin);
            origin = entry ? entry->read.index.origin : 0;
        }
        if (SiteRecord* record = decide(origin, {table, true})) record->jump_targets.add(target);
    }

    void on_store(uint16_t address, const Shadow& /*value*/,
                  const IndexedRead& /*where*/) override {
        constexpr uint8_t kDecrementBits = 0xC0;
        if (step().operation->kind == Operation::Kind::Count &&
            (step().code & 0xE0) == kDecrementBits) {
            found.is_counted_down[address] = true;
        }
        if (address != 0x4014) return;
        const Registers& now = step().registers;
        const Operation::Register subject = step().operation->subject;
        found.sprite_pages.add(subject == Operation::A   ? now.a
                               : subject == Operation::X ? now.x
                                                         : now.y);
    }

    SiteRecord* decide(uint32_t origin, const DecisionPoint& point) {
        Event* event = recent(origin);
        if (!event) return nullptr;
        if (!event->site) {
            const FetchSite site = site_of(*event);
            if (found.sites.size() == kMaxSites && !numbers_.contains(site)) return nullptr;
            const auto [known, is_new] = numbers_.try_emplace(site, found.sites.size());
            if (is_new) found.sites.push_back({site});
            event->site = known->second;
            found.sites[known->second].first_points.add(point);
            record(*event, known->second);
        }
        found.sites[*event->site].points.add(point);
        return &found.sites[*event->site];
    }

    FetchSite site_of(const Event& event) const {
        FetchSite site{.read = event.instruction,
                       .mode = event.step.operation->mode,
                       .operand = event.operand,
                       .has_pointer = event.read.pointer != kNoCell};
        for (size_t i = 0; i < std::min(event.call_count, event.calls.size()); ++i) {
            const size_t depth = event.call_count - 1 - i;
            if (depth < calls_.size() && calls_[depth].cycle == event.calls[i].cycle) break;
            site.call = event.calls[i].place;
            site.stack_depth = event.calls[i].s - event.step.registers.s;
        }
        return site;
    }

    void record(const Event& event, size_t number) {
        SiteRecord& site = found.sites[number];
        ++site.reads;
        site.values.set(event.value);
        if (event.read_again_by) site.read_again_by.add(*event.read_again_by);
        add_clues(event, site.clues);

        History& here = history_[event.read.address];
        const History* before = &here;
        for (int distance = 1; distance <= kFarthestStep; ++distance) {
            const History& other = history_[(event.read.address - distance) & 0xFFFF];
            if (other.last_decider > before->last_decider) before = &other;
        }
        const bool is_repeat = before == &here && here.decider_site == number;
        if (before->last_decider != 0 && !is_repeat) site.follows.add(before->decider_site);
        if (before->last_decider == 0 || event.step.cycle - before->decided_at > kSettlingCycles)
            ++site.first_reads;
        here.decided_at = event.step.cycle;
        here.last_decider = event.origin;
        here.decider_site = number;
    }

    static void add_clues(const Event& event, PositionClues& clues) {
        const IndexedRead& read = event.read;
        PositionCells cells;
        if (read.index.home != kNoCell) cells.index = read.index.home;
        if (read.pointer == kNoCell) {
            cells.table = event.operand;
        } else {
            cells.low = read.low.home != kNoCell ? read.low.home : read.pointer;
            cells.high = read.high.home != kNoCell ? read.high.home : read.pointer + 1;
        }
        clues.cells.add(cells);
        // An index of 0 may be any variable that was just found to be 0.
        if (cells.low && cells.index && read.value.source_index == 0)
            clues.cells.add({cells.low, cells.high});
        for (int weight = 4; const ZeroTest& test : event.zero_tests) {
            if (event.step.cycle - test.cycle < kTimerCycles) clues.timers.add(test.cell, weight--);
        }
        if (read.low.source != kNoSource && read.high.source != kNoSource) {
            clues.pointers.add({read.low.source, read.high.source, read.low.source_index});
        }
        if (!read.offset && read.value.source != kNoSource) {
            clues.copy_distances.add(int64_t{read.value.source} - read.address);
        }
    }

    std::vector<Call> calls_;
    std::array<ZeroTest, 3> zero_tests_{};  // the latest first
    std::array<Event, 256> events_{};       // a read takes four cycles or more
    uint32_t origins_ = 0;
    std::vector<History> history_ = std::vector<History>(0x10000);
    std::map<FetchSite, size_t> numbers_;
};

}  // namespace

void PositionClues::add_all(const PositionClues& other) {
    cells.add_all(other.cells);
    timers.add_all(other.timers);
    pointers.add_all(other.pointers);
    copy_distances.add_all(other.copy_distances);
}

Survey survey(const Playback& playback, const Progress& progress) {
    const auto surveyor = std::make_unique<Surveyor>(*playback.start.rom());
    surveyor->note_windows(playback.start);
    playback.watch(*surveyor, progress);
    surveyor->found.is_variable = surveyor->variables();
    return std::move(surveyor->found);
}

}  // namespace ringside::discovery
