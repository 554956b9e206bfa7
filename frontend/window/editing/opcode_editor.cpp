// Naming an opcode, correcting its length and typing its operands, from a line of a script pane.
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "debugger/game.h"
#include "debugger/text.h"
#include "window/editing/editing.h"
#include "window/editing/profile_file.h"
#include "window/inspect/inspector.h"
#include "window/shell/app.h"
#include "window/widgets/probe.h"
#include "window/widgets/widgets.h"

namespace ringside::window {
namespace {

constexpr const char* kOpcodeAction = "Edit/Name or correct its opcode…";

void opcode_label(const char* words) {
    ImGui::AlignTextToFramePadding();
    text(words, color::kDim);
    ImGui::SameLine(em(6));
}

// The dialog's fields, as they are typed.
struct OpcodeForm {
    struct Operand {
        std::string name;
        std::string type;  // with any count or bits: "u8[4]", "hex8 @n"
    };

    explicit OpcodeForm(const game::OpcodeKeys& keys)
        : name(keys.name),
          length(keys.length ? std::to_string(*keys.length) : ""),
          flow(keys.flow) {
        for (std::string_view operand : keys.operands) {
            const std::string_view its_name = take_until(operand, ':');
            operands.push_back({std::string(trim(its_name)), std::string(trim(operand))});
        }
    }

    game::OpcodeKeys keys() const {
        game::OpcodeKeys typed{
            .name = std::string(trim(name)), .length = parse_number(trim(length)), .flow = flow};
        if (!typed.length && !trim(length).empty()) throw Error("length: expected a number");
        for (const Operand& operand : operands) {
            typed.operands.push_back(fmt::format("{}: {}", trim(operand.name), trim(operand.type)));
        }
        return typed;
    }

    std::string name;
    std::vector<Operand> operands;
    std::string length;
    std::string flow;
};

class OpcodeEditor : public Feature, public ScriptLineAid {
public:
    OpcodeEditor(App& app, Inspector& inspector, ProfileFile& file, PaneRequests& pane_requests)
        : app_(app), inspector_(inspector), file_(file), pane_requests_(pane_requests) {
        inspector.panes().add_aid(*this);
        inspector.add_line_action(kOpcodeAction, "Ctrl+T",
                                  [this](const scripts::Line& line) { begin(line); });
    }

    void draw_line_menu(const scripts::Line& line) override {
        if (line.is_data) return;
        if (ImGui::MenuItem("Name or correct its opcode…", inspector_.shortcut(kOpcodeAction))) {
            app_.later([this, line] { begin(line); });
        }
    }

    void update() override {
        if (!form_ ||
            !begin_dialog(fmt::format("Opcode ${:02X} of {}", line_.bytes.front(), tier().name),
                          {em(34), 0}))
            return;
        bool accepts = draw_fields();
        if (std::exchange(is_changed_, false)) try_out();
        ImGui::Separator();
        wrapped_text(outcome_, is_sound_ ? color::kGood : color::kBad);
        ImGui::BeginDisabled(!is_sound_);
        accepts |= ImGui::Button("OK", {em(6), 0});
        ImGui::EndDisabled();
        ImGui::SameLine();
        if (accepts && is_sound_) app_.later([this] { commit(); });
        if (cancel_button()) form_.reset();
        ImGui::SameLine();
        text("Changes " + file_name(), color::kDim);
        tooltip(file_.path().string());
        end_dialog(!form_);
    }

private:
    const scripts::Tier& tier() const { return app_.profile().tiers[line_.tier]; }

    std::string file_name() const { return printable(file_.path().filename().string()); }

    void begin(const scripts::Line& line) {
        if (line.is_data) throw Error("This line is data, and has no opcode");
        line_ = line;
        form_.emplace(line.opcode
                          ? game::opcode_keys(file_.text(), tier().name, line.opcode->mnemonic)
                          : game::OpcodeKeys{.name = fmt::format("op_{:02X}", line.bytes.front())});
        is_changed_ = wants_focus_ = true;
    }

    // True if Enter is pressed in one of them.
    bool draw_fields() {
        opcode_label("Name");
        if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
        bool is_entered = field("opcode name", "", form_->name, 0);
        opcode_label("Operands");
        for (size_t i = 0; i < form_->operands.size(); ++i) is_entered |= draw_operand(i);
        if (ImGui::Button("Add an operand")) {
            form_->operands.push_back({fmt::format("operand{}", form_->operands.size() + 1), "u8"});
            is_changed_ = true;
        }
        opcode_label("Length");
        is_entered |= field("opcode length", "as its operands say", form_->length, em(11));
        ImGui::SameLine();
        text("bytes, with the opcode", color::kDim);
        opcode_label("Flow");
        ImGui::SetNextItemWidth(em(11));
        const char* const usual = "as its operands say";
        if (ImGui::BeginCombo("##flow", form_->flow.empty() ? usual : form_->flow.c_str())) {
            for (const std::string flow : {"", "next", "branch", "jump", "call", "return", "end"}) {
                if (!selectable_row(flow.empty() ? usual : flow, flow == form_->flow)) continue;
                form_->flow = flow;
                is_changed_ = true;
                ImGui::CloseCurrentPopup();
            }
            ImGui::EndCombo();
        }
        return is_entered;
    }

    bool draw_operand(size_t index) {
        OpcodeForm::Operand& operand = form_->operands[index];
        ImGui::PushID(static_cast<int>(index));
        bool is_entered =
            field(fmt::format("name of operand {}", index + 1), "name", operand.name, em(11));
        ImGui::SameLine();
        is_entered |=
            field(fmt::format("type of operand {}", index + 1), "type", operand.type, em(11));
        ImGui::SameLine(0, 1);
        if (ImGui::BeginCombo("##types", nullptr,
                              ImGuiComboFlags_NoPreview | ImGuiComboFlags_HeightLarge)) {
            const size_t type_end =
                std::min(operand.type.find_first_of(" [@"), operand.type.size());
            for (const std::string& type : type_names()) {
                if (!selectable_row(type, type == operand.type.substr(0, type_end))) continue;
                operand.type.replace(0, type_end, type);
                is_changed_ = true;
                ImGui::CloseCurrentPopup();
                break;
            }
            ImGui::Dummy({em(11), 0});
            ImGui::EndCombo();
        }
        ImGui::SameLine();
        if (ImGui::Button("×")) {
            form_->operands.erase(form_->operands.begin() + static_cast<ptrdiff_t>(index));
            is_changed_ = true;
        }
        tooltip("Remove this operand");
        ImGui::PopID();
        ImGui::SetCursorPosX(em(6));
        return is_entered;
    }

    bool field(const std::string& name, const char* hint, std::string& value, float width) {
        const bool is_entered = text_field(("##" + name).c_str(), hint, value, width);
        is_changed_ |= ImGui::IsItemEdited();
        probe::mark(name);
        return is_entered;
    }

    std::vector<std::string> type_names() const {
        std::vector<std::string> names{"u8",      "s8",    "hex8",     "u16",   "hex16", "zp",
                                       "address", "label", "relative", "index", "text"};
        for (const auto& [name, type] : app_.profile().types) names.push_back(name);
        return names;
    }

    // The file is read each time, so that what an editor has saved meanwhile is kept.
    std::string changed_text() const {
        const game::OpcodeKeys keys = form_->keys();
        return line_.opcode
                   ? game::with_opcode_changed(file_.text(), tier().name, line_.opcode->mnemonic,
                                               keys)
                   : game::with_opcode_added(file_.text(), tier().name, line_.bytes.front(), keys,
                                             line_.set == 0 ? "" : tier().sets[line_.set]);
    }

    scripts::Instruction decoded_by(const scripts::Profile& profile) const {
        const uint32_t bank = line_.position.in_ram ? 0 : profile.layout.bank(line_.position);
        const scripts::BankView memory(profile.layout, *app_.console().rom(), bank,
                                       &app_.console());
        return decode(profile, line_.tier, line_.position, line_.base, memory, line_.set);
    }

    void try_out() {
        try {
            const scripts::ProfilePointer profile = file_.check(changed_text());
            if (profile->tiers.size() != app_.profile().tiers.size())
                throw Error("the file has changed");
            const scripts::Instruction now = decoded_by(*profile);
            constexpr size_t kMostShown = 16;
            outcome_ = fmt::format(
                "At {} it takes {:02X}{}", profile->layout.text(line_.position),
                fmt::join(std::span(now.bytes).first(std::min(now.bytes.size(), kMostShown)), " "),
                now.bytes.size() > kMostShown ? " …" : "");
            const bool runs_alike = now.opcode && line_.opcode &&
                                    now.opcode->flow == line_.opcode->flow &&
                                    now.bytes == line_.bytes;
            change_ = runs_alike ? ProfileChange::Wording : ProfileChange::Any;
            is_sound_ = true;
        } catch (const Error& error) {
            // A line and column would be those of text that has not been written.
            outcome_ = printable(error.what());
            if (outcome_.starts_with(file_name() + ':')) outcome_.erase(0, outcome_.find(": ") + 2);
            is_sound_ = false;
        }
    }

    void commit() {
        if (!form_) return;
        file_.replace(changed_text(), change_);
        pane_requests_.line = line_.position;
        form_.reset();
    }

    App& app_;
    Inspector& inspector_;
    ProfileFile& file_;
    PaneRequests& pane_requests_;
    scripts::Line line_;
    std::optional<OpcodeForm> form_;
    bool wants_focus_ = false;
    bool is_changed_ = false;
    // What the form comes to.
    bool is_sound_ = false;
    std::string outcome_;
    ProfileChange change_ = ProfileChange::Any;
};

}  // namespace

std::unique_ptr<Feature> make_opcode_editor(App& app, Inspector& inspector, ProfileFile& file,
                                            PaneRequests& pane_requests) {
    return std::make_unique<OpcodeEditor>(app, inspector, file, pane_requests);
}

}  // namespace ringside::window
