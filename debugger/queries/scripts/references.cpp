// `xref`, `search` and `graph`.
#include "analysis/references.h"

#include <fmt/core.h>

#include "analysis/graph.h"
#include "queries/script_columns.h"
#include "queries/scripts/listing_query.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

std::string found_line_text(const scripts::Listing& listing, const scripts::Line& line) {
    const scripts::Script* script = listing.script_of(line.position);
    return fmt::format("{:<9} {:<28} {}", listing.profile().layout.text(line.position),
                       script ? script->title : "data", line.text);
}

class XrefQuery : public ListingQuery {
    void declare_own(Parameters& parameters) override {
        parameters.add("SUBJECT", subject_, "A field, address, label or named value").required();
    }

    Status examine(const scripts::Listing& listing, Reply& reply) override {
        const auto table = reply.table(
            formats::Columns<analysis::Reference>()
                .include(
                    line_columns(listing.profile()),
                    [](const analysis::Reference& it) -> const scripts::Line& { return *it.line; })
                .add("verb", &analysis::Reference::verb),
            [&](const analysis::Reference& it) {
                return fmt::format("{:<9}{}", it.verb, found_line_text(listing, *it.line));
            });
        const std::vector<analysis::Reference> references =
            analysis::references_to(listing, subject_);
        table.add_all(references);
        return references.empty() ? Status::NotMet : Status::Done;
    }

    std::string subject_;
};

class WordsQuery : public ListingQuery {
    void declare_own(Parameters& parameters) override {
        parameters.add("WORDS", words_, "Each must be in the line or its reading").required();
    }

    Status examine(const scripts::Listing& listing, Reply& reply) override {
        const auto table =
            reply.table(line_columns(listing.profile()),
                        [&](const scripts::Line& line) { return found_line_text(listing, line); });
        const std::vector<const scripts::Line*> lines = analysis::search_listing(listing, words_);
        for (const scripts::Line* line : lines) table.add(*line);
        return lines.empty() ? Status::NotMet : Status::Done;
    }

    std::string words_;
};

class GraphQuery : public ListingQuery {
    void declare_own(Parameters& parameters) override {
        parameters.add("SCRIPT", script_, "A label, or the address of any of its lines").required();
    }

    Status examine(const scripts::Listing& listing, Reply& reply) override {
        const scripts::Position position = listing.locate(script_);
        const scripts::Script* script = listing.script_of(position, position);
        if (!script) throw Error(in_quotes(script_) + " is in no script");
        const auto dot = [&](const scripts::Script& it) {
            return std::string(
                trim(analysis::dot_text(listing, analysis::flow_graph(listing, it))));
        };
        reply
            .table(formats::Columns<scripts::Script>()
                       .add("script", &scripts::Script::name)
                       .add("dot", dot),
                   dot)
            .add(*script);
        return Status::Done;
    }

    std::string script_;
};

}  // namespace

QueryPointer xref_query() { return std::make_unique<XrefQuery>(); }
QueryPointer search_query() { return std::make_unique<WordsQuery>(); }
QueryPointer graph_query() { return std::make_unique<GraphQuery>(); }

}  // namespace ringside::queries
