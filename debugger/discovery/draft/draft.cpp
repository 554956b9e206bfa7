#include "discovery/draft/draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "discovery/draft/opcode_lines.h"
#include "discovery/draft/tier_plan.h"
#include "scripts/profile/loader.h"
#include "text/text.h"

namespace ringside::discovery {
namespace {

constexpr size_t kLineWidth = 100;
constexpr int kMaxPrunings = 40;

// The items, with as many on each line as fit.
std::string wrapped(const std::vector<std::string>& items, std::string_view indent) {
    std::string text;
    std::string line;
    for (const std::string& item : items) {
        if (!line.empty() && line.size() + 1 + item.size() > kLineWidth)
            text += std::exchange(line, "") + '\n';
        line += (line.empty() ? std::string(indent) : " ") + item;
    }
    return line.empty() ? text : text + line + '\n';
}

std::string comment(std::string_view sentence) {
    const std::vector<std::string_view> words = split(sentence, ' ');
    return wrapped({words.begin(), words.end()}, "# ");
}

class DraftWriter {
public:
    DraftWriter(const Discovery& discovery, std::string_view game) : discovery_(discovery) {
        for (const char letter : game)
            name_ += std::isalnum(static_cast<uint8_t>(letter)) ? letter : '-';
        if (name_.empty()) name_ = "draft";
    }

    std::string text(const std::vector<TierPlan>& plans, std::span<const size_t> mentioned) {
        types_.clear();
        std::string tiers;
        for (const TierPlan& plan : plans) tiers += tier(plan);
        for (const size_t number : mentioned) tiers += bare_tier(discovery_.candidates.at(number));
        std::string result =
            "# A draft from `ringside discover`. What is \"seen\" happened in the run. What is "
            "\"tried\" happened\n"
            "# on a copy of the console with changed bytes, as did the writes. Names are "
            "guesses.\n";
        result += fmt::format("format = 1\nname = \"{}\"\n{}", name_, cart(plans));
        for (const auto& [name, keys] : types_) {
            result += fmt::format("{}{} = {{ {} }}\n",
                                  name == types_.begin()->first ? "\n[type]\n" : "", name, keys);
        }
        return result + tiers;
    }

private:
    std::string quoted(scripts::Position position) const {
        return fmt::format("\"{}\"", discovery_.layout.text(position));
    }
    std::string address_of(uint32_t offset) const {
        return fmt::format("0x{:04X}", discovery_.layout.address(scripts::Position::rom(offset)));
    }

    static std::string list(std::string_view key, std::vector<std::string> items,
                            std::string_view note = "") {
        if (items.empty()) return "";
        const std::string remark = note.empty() ? "" : fmt::format("  # {}", note);
        std::string line = fmt::format("{} = [{}]{}\n", key, fmt::join(items, ", "), remark);
        if (line.size() <= kLineWidth) return line;
        for (std::string& item : items) item += ',';
        return fmt::format("{} = [{}\n{}]\n", key, remark, wrapped(items, "  "));
    }

    std::string cart(const std::vector<TierPlan>& plans) const {
        const scripts::Layout& layout = discovery_.layout;
        std::string text =
            fmt::format("\n[cart]\ncrc32 = \"{:08X}\"\nmapper = {}\nbank_size = 0x{:X}\n",
                        discovery_.rom->crc32, discovery_.rom->mapper, layout.bank_size);
        if (layout.window != scripts::Layout().window)
            text += fmt::format("window = 0x{:X}\n", layout.window);
        if (!layout.fixed_banks.empty())
            text += fmt::format("fixed_banks = [{}]\n", fmt::join(layout.fixed_banks, ", "));
        std::vector<std::string> windows;
        for (const auto& [bank, start] : layout.bank_windows)
            windows.push_back(fmt::format("{} = 0x{:X}", bank, start));
        if (!windows.empty())
            text += fmt::format("bank_windows = {{ {} }}\n", fmt::join(windows, ", "));
        std::vector<std::string> copies;
        for (const TierPlan& plan : plans) {
            for (const scripts::Layout::RamCopy& copy : plan.candidate->ram_copies) {
                copies.push_back(fmt::format("{{ from = {}, size = 0x{:X}, to = 0x{:04X} }}",
                                             quoted(copy.source.start), copy.source.size,
                                             copy.address));
            }
        }
        return text + list("ram_copies", copies);
    }

    static std::string heading(const Candidate& candidate) {
        std::string text = "\n";
        for (const std::string& sentence : candidate.evidence) text += comment(sentence);
        return text + fmt::format("[[tier]]\nname = \"{}\"\n", candidate.name);
    }

    static std::string bare_tier(const Candidate& candidate) {
        return fmt::format(
            "\n{}[[tier]]\nname = \"{}\"\n",
            comment(fmt::format("{} {} It is not followed unless discover is given --tier {}.",
                                candidate.evidence.front(), candidate.evidence.back(),
                                candidate.name)),
            candidate.name);
    }

    std::string wiring(const TierPlan& plan) const {
        const Wiring& wiring = plan.candidate->wiring;
        std::vector<std::string> hooks;
        hooks.reserve(wiring.hooks.size());
        for (const Place& hook : wiring.hooks) hooks.push_back(quoted(hook.position));
        std::string text =
            hooks.size() == 1 ? fmt::format("hook = {}\n", hooks.front()) : list("hook", hooks);
        const auto add = [&](std::string_view key, const std::string& value) {
            if (!value.empty()) text += fmt::format("{} = \"{}\"\n", key, value);
        };
        add("when", wiring.when);
        add("signature", plan.signature ? fmt::format("{:08X}", *plan.signature) : "");
        add("at", wiring.at);
        add("base", wiring.base);
        std::vector<std::string> instances;
        for (size_t i = 0; i < wiring.instances && wiring.instances > 1; ++i)
            instances.push_back(fmt::format("\"{}\"", i));
        text += list("instances", instances);
        add("instance", wiring.instance);
        add("timer", wiring.timer);
        return text;
    }

    std::string table_entry(const PointerTable& table) const {
        std::string keys = "at = " + address_of(table.low);
        if (table.high) keys += ", high = " + address_of(*table.high);
        keys += fmt::format(", count = {}", table.scripts.size());
        std::vector<size_t> skipped;
        for (size_t i = 0; i < table.scripts.size(); ++i) {
            if (!table.scripts[i]) skipped.push_back(i);
        }
        if (!skipped.empty()) keys += fmt::format(", skip = [{}]", fmt::join(skipped, ", "));
        return fmt::format("  {{ {} }},  # {} seen in use; the count is a guess\n", keys,
                           table.seen);
    }

    std::string scripts(const TierPlan& plan) const {
        std::string text = plan.bank ? fmt::format("bank = {}\n", *plan.bank) : "";
        std::set<scripts::Position> listed;
        std::string tables;
        for (const PointerTable& table : plan.tables) {
            tables += table_entry(table);
            for (const auto& script : table.scripts) {
                if (script) listed.insert(*script);
            }
        }
        if (!tables.empty()) text += fmt::format("tables = [\n{}]\n", tables);

        std::vector<std::string> seen;
        for (const auto& [position, base] : plan.roots) {
            if (position != base)
                seen.push_back(
                    fmt::format("{{ at = {}, base = {} }},", quoted(position), quoted(base)));
            if (position == base && listed.insert(position).second)
                seen.push_back(quoted(position) + ',');
        }
        std::vector<std::string> likely;
        for (const scripts::Position position : plan.likely_roots) {
            if (!listed.contains(position)) likely.push_back(quoted(position) + ',');
        }
        std::string roots = wrapped(seen, "  ");
        if (!likely.empty())
            roots += "  # Guessed from tables of pointers:\n" + wrapped(likely, "  ");
        if (!roots.empty()) text += fmt::format("roots = [\n{}]\n", roots);

        std::vector<std::string> stops;
        stops.reserve(plan.stops.size());
        for (const scripts::Position position : plan.stops) stops.push_back(quoted(position));
        return text + list("stops", stops, "what follows these does not list");
    }

    std::string tier(const TierPlan& plan) {
        const Candidate& candidate = *plan.candidate;
        std::string text = heading(candidate) + wiring(plan) + scripts(plan);
        if (candidate.chain_byte)
            text += fmt::format("chain_byte = 0x{:02X}\n", *candidate.chain_byte);
        return text +
               fmt::format("op = [\n  {}\n]\n", fmt::join(opcode_lines(candidate, types_), "\n  "));
    }

    const Discovery& discovery_;
    std::string name_;
    DraftTypes types_;
};

void drop_every_start(std::vector<TierPlan>& plans, bool seen_too) {
    for (TierPlan& plan : plans) {
        plan.tables.clear();
        plan.likely_roots.clear();
        if (seen_too) plan.roots.clear();
    }
}

}  // namespace

std::vector<size_t> scripts_of(const Discovery& discovery) {
    std::vector<size_t> numbers;
    for (size_t i = 0; i < discovery.candidates.size(); ++i) {
        if (discovery.candidates[i].kind == Candidate::Kind::Script) numbers.push_back(i);
    }
    return numbers;
}

std::string draft_profile(const Discovery& discovery, std::string_view game,
                          std::span<const size_t> chosen, std::span<const size_t> mentioned) {
    std::vector<TierPlan> plans;
    plans.reserve(chosen.size());
    for (const size_t number : chosen)
        plans.emplace_back(discovery.candidates.at(number), discovery.layout);
    DraftWriter writer(discovery, game);
    int failures = 0;
    for (int round = 0; round <= kMaxPrunings; ++round) {
        const scripts::ProfilePointer profile =
            scripts::parse_profile(writer.text(plans, {}), "the draft");
        for (size_t i = 0; i < plans.size(); ++i)
            plans[i].signature = scripts::hook_signature(profile->tiers[i], *discovery.rom);
        try {
            if (!prune(plans, profile, discovery)) break;
        } catch (const Error&) {
            // The listing is past its limit. With no roots, it still has all that is seen to run.
            drop_every_start(plans, failures++ > 0);
        }
        if (round == kMaxPrunings) drop_every_start(plans, true);
    }
    return writer.text(plans, mentioned);
}

}  // namespace ringside::discovery
