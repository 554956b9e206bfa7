// A file of the program's source. It follows the program counter whenever the game stops.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "debugger/machine.h"
#include "debugger/text.h"
#include "window/machine/machine_debugger.h"
#include "window/shell/app.h"
#include "window/source/source.h"
#include "window/source/source_debugger.h"
#include "window/source/syntax.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

using formats::SourceLine;

// In the order of SourceToken::Kind.
constexpr ImU32 kTokenInks[] = {color::kText,   color::kText, color::kLabel, color::kKeyword,
                                color::kNumber, color::kGood, color::kDim};

class SourcePanel : public MachinePanel {
public:
    SourcePanel(App& app, MachineDebugger& machine, SourceDebugger& source)
        : MachinePanel(app, machine), source_(source) {}

    void draw() override {
        if (shown_map_.get() != &map()) {
            shown_map_ = session_.symbols().shared_source();
            file_.reset();
            followed_cycle_.reset();
        }
        if (map().is_empty()) {
            return placeholder(
                "No source lines are known. Build with “ca65 -g” and “ld65 --dbgfile game.dbg”, "
                "and keep that file beside the ROM or drop it here.");
        }
        follow();
        draw_buttons();
        probe::fact("source line", current_ ? map().text(*current_) : "");
        if (!file_)
            return placeholder("The CPU is in code that has no source. Choose a file above.");
        const machine::SourceText& text = source_.texts().of(*file_);
        if (!text.problem.empty()) wrapped_text(text.problem, color::kWarning);
        ImGui::BeginChild("lines", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
        draw_lines(*file_, text.lines);
        draw_menu();
        ImGui::EndChild();
    }

private:
    const formats::SourceMap& map() const { return source_.map(); }
    machine::Location pc() const {
        return machine::Location::of(console(), console().registers().pc);
    }
    static float row_height() { return std::round(em(1.15F)); }

    void open(uint32_t file) {
        if (std::exchange(file_, file) == file) return;
        syntax_ = Syntax(map().files()[file].name, source_.texts().of(file).lines);
        widest_ = 0;
        visible_ = {};
        scroll_to_ = 1;
    }

    // It scrolls only if the line is out of sight or near the bottom.
    void reveal(const SourceLine& line) {
        open(line.file);
        if (line.number < visible_.first || line.number + 3 > visible_.second)
            scroll_to_ = line.number;
    }

    // In a library that has no source, the line that called it stands in.
    void find_current_line() {
        const auto is_shown = [this] {
            return current_ && !source_.texts().of(current_->file).lines.empty();
        };
        current_ = source_.line_at(pc());
        is_in_call_ = !is_shown();
        if (!is_in_call_) return;
        for (const machine::Call& call : machine::call_stack(session_)) {
            current_ = source_.line_at(call.from);
            if (is_shown()) return;
        }
        current_ = source_.line_at(pc());
    }

    void follow() {
        const bool has_stopped =
            !session_.runner().is_running() && followed_cycle_ != session_.cycle();
        if (has_stopped || !followed_cycle_) {
            followed_cycle_ = session_.cycle();
            source_.selection.reset();
            find_current_line();
            if (current_) reveal(*current_);
        }
        if (const auto wanted = std::exchange(source_.wanted, std::nullopt)) {
            source_.selection = wanted;
            reveal(*wanted);
        }
    }

    void draw_buttons() {
        using namespace source_action;
        draw_pause_button();
        draw_step_buttons(kStepBack, kStep, "Step");
        draw_step_buttons(kBackOver, kOver, "Over");
        draw_step_buttons(kBackOut, kOut, "Out");
        same_line_if_fits(em(3.6F));
        if (ImGui::Button("PC", {em(3.6F), 0})) followed_cycle_.reset();
        tooltip("Show the line that runs next");

        draw_file_choice();
        ImGui::SameLine();
        if (text_field("##place", "Go to a name, a line or file:line", typed_)) {
            app_.messages.attempt([this] { go_to(std::string(trim(typed_))); });
        }
    }

    void draw_file_choice() {
        const auto& files = map().files();
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x * 0.5F);
        const std::string shown =
            file_ ? whole_label(printable(files[*file_].name)) : "Choose a file";
        if (!ImGui::BeginCombo("##file", shown.c_str(), ImGuiComboFlags_HeightLarge))
            return probe::mark("source file");
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        text_field("##filter", "Filter", filter_);
        std::map<std::string_view, uint32_t> by_name;
        for (uint32_t file = 0; file < files.size(); file++) {
            const bool matches =
                lower_case(files[file].name).find(lower_case(filter_)) != std::string::npos;
            if (matches && map().has_bytes(file)) by_name.emplace(files[file].name, file);
        }
        for (const auto& [name, file] : by_name) {
            if (selectable_row(printable(name), file == file_)) open(file);
        }
        ImGui::EndCombo();
    }

    void go_to(const std::string& place) {
        const std::optional<int64_t> number =
            place.starts_with('$') ? std::nullopt : parse_number(place);
        const formats::Symbol* symbol = machine::symbol_called(session_, place, std::nullopt, pc());
        if (const auto typed = formats::FileAndLine::parse(place)) {
            source_.wanted = SourceLine{map().file_named(typed->file), typed->number};
        } else if (number && file_) {
            source_.wanted =
                SourceLine{*file_, static_cast<uint32_t>(std::min<int64_t>(*number, INT32_MAX))};
        } else if (symbol) {
            go_to(*symbol);
        } else {
            source_.wanted = source_.line_at(labels().locate(place));
            if (!source_.wanted) throw Error("No source line made the byte at " + in_quotes(place));
        }
    }

    void go_to(const formats::Symbol& symbol) {
        if (symbol.is_from_c && symbol.is_in_rom()) {
            source_.wanted =
                source_.line_at({static_cast<uint16_t>(symbol.value), symbol.prg_offset});
        }
        if (!source_.wanted) source_.wanted = map().definition_of(symbol);
        if (!source_.wanted)
            app_.messages.warn("The debug file does not say where " + symbol.name + " is defined");
    }

    void draw_lines(uint32_t file, const std::vector<std::string>& lines) {
        std::optional<std::pair<SourceLine, std::string_view>> pointed;
        {
            const WithFont font(Font::Mono);
            const ImVec2 origin = ImGui::GetCursorScreenPos();
            const float height = ImGui::GetWindowHeight();
            ImGui::Dummy({widest_, row_height() * lines.size()});
            // The window knows a new file's length only in the next picture.
            float scroll = ImGui::GetScrollY();
            const float top = origin.y + scroll;
            if (scroll_to_) {
                const float most = std::max(row_height() * lines.size() - height, 0.0F);
                scroll = std::clamp(row_height() * *scroll_to_ - height / 3, 0.0F, most);
                if (std::abs(ImGui::GetScrollY() - scroll) < row_height()) scroll_to_.reset();
                ImGui::SetScrollY(scroll);
                app_.keep_awake();
            }
            visible_ = {static_cast<uint32_t>(scroll / row_height()) + 1,
                        static_cast<uint32_t>((scroll + height) / row_height()) + 1};
            for (uint32_t number = visible_.first;
                 number <= std::min<size_t>(visible_.second, lines.size()); number++) {
                const ImVec2 corner(origin.x, top - scroll + row_height() * (number - 1));
                draw_backdrop({file, number}, corner);
                const std::string_view word = draw_words({file, number}, lines[number - 1], corner);
                if (take_clicks({file, number}, corner) && !word.empty())
                    pointed = {{file, number}, word};
            }
        }
        if (pointed) point_at(pointed->first, pointed->second);
    }

    void draw_backdrop(const SourceLine& line, ImVec2 corner) const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const ImVec2 end(ImGui::GetWindowPos().x + ImGui::GetWindowWidth(),
                         corner.y + row_height());
        if (line == current_ && followed_cycle_ == session_.cycle()) {
            canvas.AddRectFilled(
                corner, end, color::faded(is_in_call_ ? color::kAccent : color::kCurrent, 0.2F));
        }
        if (line == source_.selection) canvas.AddRect(corner, end, color::kAccent);
        if (const auto* entry = source_.breakpoint_on(line)) {
            const ImU32 ink = !entry->enabled            ? color::kDim
                              : entry->condition.empty() ? color::kBad
                                                         : color::kWarning;
            canvas.AddCircleFilled(corner + ImVec2(em(0.6F), row_height() / 2), em(0.33F), ink);
        }
    }

    // Returns the name that is under the pointer.
    std::string_view draw_words(const SourceLine& line, std::string_view text, ImVec2 corner) {
        constexpr size_t kLongestShown = 1000;
        const bool has_code = !map().spans_of(line).empty();
        ImVec2 pen = draw_text(corner + ImVec2(em(1.2F), 1), fmt::format("{:>4}  ", line.number),
                               color::faded(color::kDim, has_code ? 1 : 0.45F));
        std::string_view pointed;
        for (const SourceToken& token :
             syntax_.tokens_of(text.substr(0, kLongestShown), line.number)) {
            const ImVec2 start = pen;
            pen = draw_text(pen, token.text, kTokenInks[static_cast<size_t>(token.kind)]);
            const bool is_name =
                token.kind == SourceToken::Kind::Name || token.kind == SourceToken::Kind::Label;
            const ImVec2 end(pen.x, start.y + row_height());
            if (is_name && ImGui::IsMouseHoveringRect(start, end)) pointed = token.text;
            if (is_name && probe::is_on())
                probe::mark(fmt::format("{} on line {}", token.text, line.number), start, end);
        }
        widest_ = std::max(widest_, pen.x - corner.x + em());
        return pointed;
    }

    // True if the pointer is on the line.
    bool take_clicks(const SourceLine& line, ImVec2 corner) {
        const ImVec2 margin_end = corner + ImVec2(em(4), row_height());
        if (probe::is_on()) probe::mark("margin " + map().text(line), corner, margin_end);
        const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
        if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(corner, {right, margin_end.y}))
            return false;
        const bool is_left = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        wants_menu_ = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
        if (is_left || wants_menu_) source_.selection = line;
        if (wants_menu_) menu_variable_.reset();
        if (ImGui::GetMousePos().x < margin_end.x) {
            ImGui::GetWindowDrawList()->AddCircle(corner + ImVec2(em(0.6F), row_height() / 2),
                                                  em(0.3F), color::kBad);
            if (is_left) app_.actions.request(source_action::kBreak);
        }
        return true;
    }

    void point_at(const SourceLine& line, std::string_view word) {
        const auto spans = map().spans_of(line);
        const machine::Location code =
            spans.empty() ? pc()
            : spans.front().may_run_in_ram()
                ? machine::Location{spans.front().address}
                : machine::Location{spans.front().address, spans.front().prg_offset};
        const std::vector<formats::Symbol>& locals = source_.locals_at(code);
        const auto local = std::ranges::find(locals, word, &formats::Symbol::name);
        const formats::Symbol* symbol =
            local != locals.end() ? &*local : machine::symbol_called(session_, word, line, code);
        const bool is_c =
            !spans.empty() && spans.front().kind == formats::SourceSpan::Kind::Compiled;
        const bool is_register =
            word.size() == 1 && std::string_view("axyAXY").find(word) != std::string_view::npos;
        if (!symbol && (is_c || !is_register)) return;
        const bool is_variable = symbol && machine::is_variable(session_, *symbol, code);
        std::string reading = fmt::format("{} = ", word);
        if (!symbol) {
            reading += machine::number_text(Expression(word).evaluate(console()));
        } else if (is_variable) {
            reading += fmt::format("{}, at ${:04X}",
                                   machine::memory_text(console(), symbol->value, symbol->size),
                                   symbol->value);
        } else if (symbol->is_in_rom()) {
            reading = fmt::format(
                "{} is at {}", word,
                labels().place_text({static_cast<uint16_t>(symbol->value), symbol->prg_offset}));
        } else {
            reading += machine::number_text(symbol->value);
        }
        ImGui::BeginTooltip();
        mono_text(reading);
        ImGui::EndTooltip();
        if (wants_menu_ && is_variable) menu_variable_ = *symbol;
        if (symbol && !symbol->is_local && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            go_to(*symbol);
    }

    void draw_menu() {
        using namespace source_action;
        if (std::exchange(wants_menu_, false)) ImGui::OpenPopup("line");
        if (!ImGui::BeginPopup("line")) return;
        for (const char* path : {kBreak, kRunTo, kRunBackTo}) {
            app_.actions.menu_item(*app_.actions.find(path));
        }
        if (menu_variable_) {
            ImGui::Separator();
            draw_variable_menu(*menu_variable_);
        }
        ImGui::EndPopup();
    }

    SourceDebugger& source_;
    std::shared_ptr<const formats::SourceMap> shown_map_;
    std::optional<uint32_t> file_;
    Syntax syntax_;
    float widest_ = 0;
    std::pair<uint32_t, uint32_t> visible_;  // the first and last lines
    std::optional<uint32_t> scroll_to_;
    std::optional<uint64_t> followed_cycle_;
    std::optional<SourceLine> current_;
    bool is_in_call_ = false;  // made by the current line
    std::string typed_;
    std::string filter_;
    bool wants_menu_ = false;
    std::optional<formats::Symbol> menu_variable_;
};

}  // namespace

std::unique_ptr<Panel> make_source_panel(App& app, MachineDebugger& machine,
                                         SourceDebugger& source) {
    return std::make_unique<SourcePanel>(app, machine, source);
}

}  // namespace ringside::window
