#include <fmt/core.h>

#include "machine/handlers.h"
#include "queries/run_query.h"

namespace ringside::queries {
namespace {

class CpuHandlersQuery : public RunQuery {
    struct TierHandler : Handler {
        std::string_view tier;
    };

    void explain(Run& run, Reply& reply) override {
        run.finish();
        const auto table =
            reply.table(Columns<TierHandler>()
                            .add("tier", &TierHandler::tier)
                            .add("op", [](const Handler& it) { return it.opcode->mnemonic; })
                            .include(run.location_columns(), &Handler::location),
                        [&](const TierHandler& it) {
                            return fmt::format("{:<10} {:<24} {}", it.tier, it.opcode->mnemonic,
                                               run.labels().describe(it.location));
                        });
        for (size_t index = 0; index < run.profile().tiers.size(); index++) {
            const Tier& tier = run.profile().tiers[index];
            const std::vector<Handler> handlers = find_handlers(run.session(), index);
            if (handlers.empty() && !tier.hooks.empty()) {
                reply.warn(fmt::format("no known {} opcode has run, so its handlers are unknown",
                                       tier.name));
            }
            for (const Handler& handler : handlers) table.add({handler, tier.name});
        }
    }
};

}  // namespace

QueryPointer cpu_handlers_query() { return std::make_unique<CpuHandlersQuery>(); }

}  // namespace ringside::queries
