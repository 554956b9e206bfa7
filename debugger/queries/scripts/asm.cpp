#include <fmt/core.h>

#include "game/edited_game.h"
#include "platform/file.h"
#include "queries/query.h"
#include "queries/scripts/listing_run.h"
#include "scripts/assembler/assembler.h"
#include "scripts/assembler/source_file.h"
#include "text/text.h"

namespace ringside::queries {
namespace {

std::string why_nothing_changes(const scripts::Listing& listing, std::string_view text) {
    const scripts::assembly::SourceFile source = scripts::assembly::parse_source(text, listing);
    if (!source.sections.empty()) return "it assembles to the bytes that the ROM already has";
    const char* advice =
        "bytes are placed only by lines that follow an .org, as disasm writes them";
    if (source.constants.empty()) return advice;
    return fmt::format("`{} = ...` only names a number for the source's own use; {}",
                       printable(source.constants.front().name), advice);
}

// Its rows are the scripts that had to move.
class AsmQuery : public Query {
    void declare(Parameters& parameters, Subject& subject) override {
        parameters.output("-o,--output", output_, "Write a .nes file, or an .ips or .bps patch")
            .required();
        run_.declare(parameters, subject);
        parameters.input("SOURCE", script_, "Scripts as text, as disasm writes them").required();
    }

    Status answer(Subject& subject, Reply& reply) override {
        const game::Game game = subject.game();
        const scripts::Listing listing = run_.listing(subject, game, std::nullopt);
        const std::string text = platform::read_text_file(script_);
        if (text.empty()) platform::fail_on_file(script_, "the file is empty");
        const std::string name = printable(script_.string());
        const scripts::Assembly assembly = assemble(listing, text, name);
        game::write_edited_game(game, scripts::edited_image(game.image, *game.rom, *assembly.rom),
                                output_);
        if (assembly.rom->prg == game.rom->prg) {
            reply.warn(
                fmt::format("{} changes nothing: {}", name, why_nothing_changes(listing, text)));
        }
        moves_table(listing.profile().layout, reply).add_all(assembly.moves);
        return Status::Done;
    }

    static Table<scripts::Assembly::Move> moves_table(const scripts::Layout& layout, Reply& reply) {
        using Moved = scripts::Assembly::Move;
        return reply.table(formats::Columns<Moved>()
                               .add("script", &Moved::name)
                               .add("size", &Moved::size)
                               .add("from", [&](const Moved& it) { return layout.text(it.from); })
                               .add("to", [&](const Moved& it) { return layout.text(it.to); }),
                           [&](const Moved& it) {
                               return fmt::format("{} has grown: moved {} bytes from {} to {}",
                                                  it.name, it.size, layout.text(it.from),
                                                  layout.text(it.to));
                           });
    }

    ListingRun run_;
    std::filesystem::path script_;
    std::filesystem::path output_;
};

}  // namespace

QueryPointer asm_query() { return std::make_unique<AsmQuery>(); }

}  // namespace ringside::queries
