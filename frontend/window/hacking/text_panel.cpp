// The game's messages: listed, searched, and edited as strings.
#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "debugger/hacking.h"
#include "debugger/platform.h"
#include "debugger/text.h"
#include "window/editing/file_watch.h"
#include "window/editing/script_editor.h"
#include "window/hacking/hacking.h"
#include "window/shell/app.h"
#include "window/widgets/imgui_versions.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr const char* kOpenTableAction = "Edit/Text/Open a table…";
constexpr const char* kSaveTableAction = "Edit/Text/Save the table…";
constexpr const char* kCloseTableAction = "Edit/Text/Close the table";

std::string with_real_breaks(std::string_view spelled) {
    std::string typed;
    for (size_t i = 0; i < spelled.size(); ++i) {
        const bool is_escape = spelled[i] == '\\';
        const std::string_view part = spelled.substr(i, is_escape ? 2 : 1);
        typed += part == "\\n" ? "\n" : part;
        i += is_escape ? 1 : 0;
    }
    return typed;
}

std::string with_spelled_breaks(std::string_view typed) {
    std::string spelled;
    for (const char c : typed) spelled += c == '\n' ? "\\n" : std::string(1, c);
    return spelled;
}

// On one line, and without a script's instructions.
std::string words_of(const scripts::Message& message) {
    std::string words;
    bool is_instruction = false;
    char last = ' ';
    for (const char c : with_real_breaks(message.text)) {
        is_instruction |= message.line && c == '{' && last != '\\';
        const char shown = is_instruction || c == '\n' ? ' ' : c;
        if (shown != ' ' || !(words.empty() || words.ends_with(' '))) words += shown;
        is_instruction &= c != '}';
        last = c;
    }
    return words;
}

class TextPanel : public Panel {
    using Basis = scripts::TextFindings::Basis;

public:
    TextPanel(App& app, ScriptEditor& editor) : app_(app), editor_(editor) {
        app.actions.add({.path = kOpenTableAction, .run = [this] {
                             app_.files.ask({"Open a table", {".tbl"}, [this](const auto& path) {
                                                 open_table(path);
                                             }});
                         }});
        app.actions.add({.path = kSaveTableAction,
                         .run = [this] { ask_to_save_table(); },
                         .enabled = [this] { return findings_.table != nullptr; }});
        app.actions.add({.path = kCloseTableAction,
                         .run = [this] { table_.reset(), table_file_.reset(), rom_.reset(); },
                         .enabled = [this] { return table_ != nullptr; }});
    }

    void update() override {
        if (table_file_ && table_file_->was_saved()) {
            app_.later([this, path = table_file_->path()] { open_table(path); });
        }
    }

    bool take_file(const std::filesystem::path& path) override {
        if (platform::extension_of(path) != ".tbl") return false;
        open_table(path);
        app_.dock.show(kTextName);
        return true;
    }

    void draw() override {
        if (app_.game().rom->media == Media::Disk) return placeholder("A disk has no ROM to edit.");
        const bool is_asked = text_field("##find", "Words from the game, then Enter", typed_words_);
        probe::mark("text search");
        if (is_asked || (typed_words_.empty() && !words_.empty())) {
            words_ = typed_words_;
            selected_.reset();
            rom_.reset();
        }
        if (rom_ != editor_.edits().history.rom() || profile_ != app_.game().profile) search();
        draw_table_row();
        draw_list();
        draw_editor();
    }

private:
    void open_table(const std::filesystem::path& path) {
        std::vector<std::string> warnings;
        table_ = std::make_shared<formats::TextTable>(formats::read_tbl(path, warnings));
        for (const std::string& warning : warnings) app_.messages.warn(warning);
        table_file_.emplace(path);
        rom_.reset();
    }

    // A guessed table is then watched, so that the signs it lacks can be added.
    void ask_to_save_table() {
        const auto save = [this, table = findings_.table,
                           basis = findings_.basis](const std::filesystem::path& path) {
            platform::write_file(path, tbl_text(*table));
            if (basis != Basis::Profile) open_table(path);
        };
        app_.files.ask({"Save the table", {".tbl"}, save, app_.game().name + ".tbl"});
    }

    void search() {
        rom_ = editor_.edits().history.rom();
        profile_ = app_.game().profile;
        game_.emplace(editor_.whole_game());
        places_.emplace(*game_, std::span<const formats::Symbol>());
        note_ = words_.empty() ? "No text is known yet. Type a word that the game shows."
                               : "Not found. The text may be packed, so try part of a word.";
        try {
            findings_ = find_text(*game_, table_, words_);
        } catch (const Error& error) {
            findings_ = {};
            note_ = error.what();
        }
        std::vector<scripts::FoundText>& found = findings_.found;
        const auto is_same = [](const auto& a, const auto& b) {
            return a.message.offset == b.message.offset;
        };
        found.erase(std::unique(found.begin(), found.end(), is_same), found.end());
        select(selected_);
    }

    const scripts::FoundText* selection() const {
        const auto found = std::ranges::find(findings_.found, selected_, [](const auto& it) {
            return std::optional(it.message.offset);
        });
        return found == findings_.found.end() ? nullptr : &*found;
    }

    void select(std::optional<uint32_t> offset) {
        selected_ = offset;
        problem_.clear();
        filler_.reset();
        if (const scripts::FoundText* found = selection())
            draft_ = with_real_breaks(found->message.text);
    }

    void draw_table_row() {
        app_.actions.button(kOpenTableAction, "Open a table…");
        ImGui::SameLine();
        app_.actions.button(kSaveTableAction, "Save it…");
        if (!findings_.table) return;
        const std::string source = table_file_ ? printable(table_file_->path().filename().string())
                                   : findings_.basis == Basis::Profile ? "The profile's letters"
                                   : findings_.basis == Basis::Guessed ? "A guessed table"
                                                                       : "ASCII";
        fitted_text(source + ": " + table_summary(*findings_.table), color::kDim);
    }

    void draw_list() {
        ImGui::BeginChild("messages", {0, selection() ? -em(15) : 0});
        if (findings_.found.empty()) placeholder(note_);
        draw_rows();
        ImGui::EndChild();
    }

    void draw_rows() {
        const WithFont font(Font::Mono);
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(findings_.found.size())); clipper.Step();) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const scripts::Message& message = findings_.found[i].message;
                ImGui::PushID(i);
                if (selectable_row(places_.value().text(message.offset) + "  " + words_of(message),
                                   selected_ == message.offset)) {
                    select(message.offset);
                }
                ImGui::PopID();
            }
        }
    }

    void draw_editor() {
        const scripts::FoundText* found = selection();
        if (!found) return;
        const scripts::Message& message = found->message;
        fitted_text(fmt::format("{}{}{} bytes", message.name, message.name.empty() ? "" : ": ",
                                message.size),
                    color::kLabel);
        bool applies = false;
        {
            const WithFont font(Font::Mono);
            want_letters(draft_);
            applies = ImGui::InputTextMultiline("##message", &draft_,
                                                {-1, em(problem_.empty() ? 11.5F : 7)},
                                                ImGuiInputTextFlags_EnterReturnsTrue);
            probe::mark("message field");
        }
        applies |= ImGui::Button("Apply");
        tooltip("Ctrl+Enter. \\xNN is any byte, and {braces} hold a script's instruction.");
        if (applies) app_.later([this, edited = *found] { apply(edited, std::nullopt); });
        if (filler_) {
            ImGui::SameLine();
            if (ImGui::Button("Move it there")) {
                app_.later([this, edited = *found] { apply(edited, filler_); });
            }
        }
        if (!problem_.empty()) wrapped_text(problem_, color::kBad);
    }

    void apply(const scripts::FoundText& found, std::optional<scripts::Span> free) {
        const scripts::Message& message = found.message;
        filler_.reset();
        try {
            const scripts::Assembly assembly = assembled(found, free);
            editor_.adopt(assembly, "the edit of " + places_.value().text(message.offset));
            for (const scripts::Assembly::Move& move : assembly.moves) {
                selected_ = message.offset + move.to.value - move.from.value;
            }
            problem_.clear();
        } catch (const scripts::SourceError& error) {
            problem_ = error.problem.message;
            offer_filler(found);
        }
    }

    // If all that it lacks is room.
    void offer_filler(const scripts::FoundText& found) {
        const scripts::RomPlaces& places = places_.value();
        const auto filler = longest_filler(*rom_, places.code_layout(), found.message.offset);
        if (!filler) return;
        try {
            assembled(found, filler);
        } catch (const scripts::SourceError&) {
            return;
        }
        filler_ = filler;
        problem_ = fmt::format(
            "It has grown, and must move. The {} equal bytes at {} look unused, but only playing "
            "can prove that.",
            filler->size, places.text(filler->start.value));
    }

    scripts::Assembly assembled(const scripts::FoundText& found,
                                std::optional<scripts::Span> free) const {
        const scripts::Message& message = found.message;
        const scripts::Listing& game = game_.value();
        std::string source = fmt::format(".message {}, {}\n",
                                         message.line ? game.profile().layout.text(*message.line)
                                                      : places_.value().text(message.offset),
                                         formats::in_source_quotes(with_spelled_breaks(draft_)));
        if (free) source += fmt::format(".free PRG:{:X}, {}", free->start.value, free->size);
        return assemble(game, source, "", {.table = message.line ? nullptr : found.table.get()});
    }

    App& app_;
    ScriptEditor& editor_;
    scripts::TablePointer table_;  // the user's
    std::optional<FileWatch> table_file_;
    std::string typed_words_;
    std::string words_;

    std::shared_ptr<const Rom> rom_;  // these two are what was searched
    scripts::ProfilePointer profile_;
    std::optional<scripts::Listing> game_;
    std::optional<scripts::RomPlaces> places_;
    scripts::TextFindings findings_;
    std::string note_;  // for an empty list

    std::optional<uint32_t> selected_;  // a message's offset
    std::string draft_;
    std::string problem_;
    std::optional<scripts::Span> filler_;
};

}  // namespace

std::unique_ptr<Panel> make_text_panel(App& app, ScriptEditor& editor) {
    return std::make_unique<TextPanel>(app, editor);
}

}  // namespace ringside::window
