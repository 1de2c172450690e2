#include <algorithm>
#include <map>

#include "base/os/file_status.h"
#include "base/text.h"
#include "host/desktop/desktop.h"
#include "host/desktop/play/play_page.h"
#include "host/desktop/state_preview.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

// Over a game it saves and loads. Over the library, loading starts the game.
class StatesDialog : public Dialog {
public:
    StatesDialog(const std::string& gameName, StateSlots slots, std::string gamePath)
        : Dialog("States of " + gameName, 30),
          fileName_(gameName + ".state"),
          slots_(std::move(slots)),
          gamePath_(std::move(gamePath)) {
        std::ranges::replace(fileName_, '/', '-');
    }

private:
    struct Shown {
        std::string stamp;
        StatePreview preview;
    };

    static ImVec2 pictureRoom() { return {em(5), em(4.4F)}; }

    // Null for an empty slot. A state is written in the background, so this looks at the file each time.
    StatePreview* previewOf(Desktop& desktop, const StateSlot& slot) {
        if (!slots_.isFilled(slot)) return nullptr;
        const std::string path = slots_.path(slot);
        const std::string stamp = fileStamp(path);
        const int height = static_cast<int>(pictureRoom().y * desktop.window.density());
        auto found = shown_.find(path);
        if (found == shown_.end() || found->second.stamp != stamp)
            found = shown_.insert_or_assign(path, Shown{stamp, {path, height}}).first;
        return &found->second.preview;
    }

    void load(Desktop& desktop, const StateSlot& slot) {
        isClosed = true;
        if (!desktop.game()) return desktop.play({.games = {gamePath_}, .loadState = slots_.path(slot)});
        desktop.later([&desktop, &slot] { desktop.game()->loadState(slot); });
    }

    void drawRow(Desktop& desktop, const StateSlot& slot, StatePreview* preview) {
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x;
        const float height = preview ? pictureRoom().y : ImGui::GetFrameHeight();
        const ImVec2 button{em(3.6F), 0};
        const float buttons = desktop.game() ? 2 * button.x + em(0.4F) : button.x;
        const float left = pictureRoom().x + em(0.6F);
        const float textWidth = width - left - buttons - em(0.3F);
        drawClipped(offset(at, left, em(preview ? 0.35F : 0.4F)), textWidth, slot.label, preview ? kInk : kFaintInk,
                    preview ? desktop.gui.bold() : nullptr);
        if (preview) {
            preview->drawPicture(desktop.window, at, pictureRoom());
            ImGui::SetCursorScreenPos(offset(at, left, em(1.9F)));
            paragraph(desktop.gui.glyphsFor(preview->caption()), preview->isReadable() ? kFaintInk : kAlarm,
                      desktop.gui.small());
        }
        if (!preview) drawClipped(offset(at, em(1.2F), em(0.5F)), left, "empty", kFaintInk, desktop.gui.small());
        const float bottom = std::max(at.y + height, preview ? ImGui::GetItemRectMax().y : 0);

        ImGui::PushID(slot.name);
        ImGui::SetCursorScreenPos(offset(at, width - buttons, 0));
        if (preview && ImGui::Button("Load", button)) load(desktop, slot);
        ImGui::SetCursorScreenPos(offset(at, width - button.x, 0));
        if (desktop.game() && !slot.isAutomatic && ImGui::Button("Save", button)) desktop.game()->states().save(slot);
        ImGui::PopID();
        ImGui::SetCursorScreenPos(at);
        ImGui::Dummy({1, bottom - at.y});
    }

    void drawBody(Desktop& desktop) override {
        for (const StateSlot& slot : allStateSlots()) {
            StatePreview* const preview = previewOf(desktop, slot);
            if (preview || (desktop.game() && !slot.isAutomatic)) drawRow(desktop, slot, preview);
        }
        if (shown_.empty() && !desktop.game()) paragraph("There are none yet.", kFaintInk);
        const StateSlot* const overwritten = desktop.game() ? slots_.lastOverwritten() : nullptr;
        if (overwritten && ImGui::Button((std::string("Undo overwriting ") + overwritten->label).c_str()))
            desktop.game()->states().undoOverwrite();
    }

    void drawButtons(Desktop& desktop) override {
        isClosed |= primaryButton("Close");
        ImGui::SameLine();
        if (ImGui::Button("Load a file…")) {
            isClosed = true;
            const auto take = [&desktop, game = gamePath_](const std::string& path) {
                if (desktop.game()) return desktop.game()->loadStateFrom(path);
                desktop.play({.games = {game}, .loadState = path});
            };
            desktop.open(fileDialog("Load a state", FilePurpose::Open, "", take));
        }
        if (!desktop.game()) return;
        ImGui::SameLine();
        if (!ImGui::Button("Save as…")) return;
        desktop.open(fileDialog("Save a state", FilePurpose::Save, fileName_,
                                [&desktop](const std::string& path) { desktop.game()->states().saveTo(path); }));
    }

    std::string fileName_;
    StateSlots slots_;
    std::string gamePath_;
    std::map<std::string, Shown> shown_;
};

}  // namespace

std::unique_ptr<Dialog> statesDialog(const std::string& gameName, const StateSlots& slots,
                                     const std::string& gamePath) {
    return std::make_unique<StatesDialog>(excerpt(gameName), slots, gamePath);
}

}  // namespace softkey::host
