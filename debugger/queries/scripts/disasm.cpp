#include "queries/script_columns.h"
#include "queries/scripts/listing_query.h"
#include "scripts/listing/source.h"

namespace ringside::queries {
namespace {

// The text is a whole source, with its directives and data. The rows are its instructions.
class DisasmQuery : public ListingQuery {
    void declare_own(Parameters& parameters) override {
        parameters.add("--tier", tier_, "Only this tier's scripts").shown_as("NAME");
    }

    Status examine(const scripts::Listing& listing, Reply& reply) override {
        const scripts::Profile& profile = listing.profile();
        const auto tier = tier_.empty() ? std::nullopt : std::optional(profile.tier_index(tier_));
        const std::vector<const scripts::Line*> lines = scripts::lines_of(listing, tier);
        if (lines.empty()) {
            reply.warn(
                "the profile's roots and tables lead to no script; with --frames or --movie, those "
                "that run are listed");
        }
        const auto table = reply.table(line_columns(profile).add(
            "label", [](const scripts::Line& line) { return formats::unless_empty(line.label); }));
        for (const scripts::Line* line : lines) {
            if (!line->is_data) table.add(*line);
        }
        const std::string text = scripts::source_text(listing, lines);
        reply.print(std::string_view(text).substr(0, text.size() - 1));
        return Status::Done;
    }

    std::string tier_;
};

}  // namespace

QueryPointer disasm_query() { return std::make_unique<DisasmQuery>(); }

}  // namespace ringside::queries
