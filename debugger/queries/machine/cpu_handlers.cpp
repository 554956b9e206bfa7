#include <fmt/core.h>

#include "machine/handlers.h"
#include "queries/run_query.h"

namespace ringside::queries {
namespace {

class CpuHandlersQuery : public RunQuery {
    struct TierHandler : machine::Handler {
        std::string_view tier;
    };

    void explain(Run& run, Reply& reply) override {
        run.finish();
        const auto table = reply.table(
            formats::Columns<TierHandler>()
                .add("tier", &TierHandler::tier)
                .add("op", [](const machine::Handler& it) { return it.opcode->mnemonic; })
                .include(run.location_columns(), &machine::Handler::location),
            [&](const TierHandler& it) {
                return fmt::format("{:<10} {:<24} {}", it.tier, it.opcode->mnemonic,
                                   run.labels().describe(it.location));
            });
        for (size_t index = 0; index < run.profile().tiers.size(); index++) {
            const scripts::Tier& tier = run.profile().tiers[index];
            const std::vector<machine::Handler> handlers =
                machine::find_handlers(run.session(), index);
            if (handlers.empty() && !tier.hooks.empty()) {
                reply.warn(fmt::format("no known {} opcode has run, so its handlers are unknown",
                                       tier.name));
            }
            for (const machine::Handler& handler : handlers) table.add({handler, tier.name});
        }
    }
};

}  // namespace

QueryPointer cpu_handlers_query() { return std::make_unique<CpuHandlersQuery>(); }

}  // namespace ringside::queries
