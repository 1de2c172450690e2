#include "host/desktop/play/sizes_dialog.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <list>

#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

class SizesDialog : public Dialog {
public:
    SizesDialog(Playthrough playthrough, std::function<void(midp::ScreenSize)> choose)
        : Dialog("Which screen suits this game?", 66),
          playthrough_(std::move(playthrough)),
          screens_(likelyScreens(playthrough_.phone.game->guess, playthrough_.screen)),
          choose_(std::move(choose)) {
        leastHeightInEms = 42;
        showFrom(0);
    }
    SizesDialog(const SizesDialog&) = delete;
    SizesDialog& operator=(const SizesDialog&) = delete;
    ~SizesDialog() override { stopPreviews(); }

    bool hasNews() override {
        bool hasNews = false;
        for (Card& card : cards_) {
            std::optional<SizePreview::Sight> sight = card.preview.takeSight();
            if (!sight) continue;
            card.sight = std::move(*sight);
            card.texture.reset();
            hasNews = true;
        }
        return hasNews;
    }

private:
    static constexpr size_t kColumns = 4;
    static constexpr size_t kRows = 2;

    struct Card {
        Card(const Playthrough& playthrough, midp::ScreenSize screen) : preview(playthrough, screen) {}

        SizePreview preview;
        SizePreview::Sight sight;
        Texture texture;
    };

    // All at once, so that none is waited for in turn.
    void stopPreviews() {
        for (Card& card : cards_) card.preview.stop();
    }

    void showFrom(size_t first) {
        stopPreviews();
        cards_.clear();
        first_ = first < screens_.size() ? first : 0;
        for (size_t index = first_; index < std::min(first_ + kColumns * kRows, screens_.size()); ++index)
            cards_.emplace_back(playthrough_, screens_[index]);
    }

    void drawCard(Desktop& desktop, Card& card, ImVec2 size) {
        const midp::ScreenSize screen = card.preview.screen();
        const bool isPresent = screen == playthrough_.screen;
        const ImVec2 at = ImGui::GetCursorScreenPos();
        if (ImGui::Button(("##" + toString(screen)).c_str(), size)) {
            isClosed = true;
            if (!isPresent) desktop.later("The screen was not changed", [choose = choose_, screen] { choose(screen); });
        }
        if (!card.texture && !card.sight.picture.pixels.empty())
            card.texture = desktop.window.makeTexture(card.sight.picture);
        if (card.texture)
            drawFitted(card.texture, offset(at, em(0.5F), em(0.5F)), offset(size, -em(1), -em(2.3F)), kFaintInk);
        std::string caption = fmt::format("{}×{}{}", screen.width, screen.height, isPresent ? " (now)" : "");
        if (card.sight.hasStopped) caption += " · it stops";
        if (card.sight.caughtUp < 1) caption += fmt::format(" · {:.0f}%", 100 * card.sight.caughtUp);
        const float width = std::min(ImGui::CalcTextSize(caption.c_str()).x, size.x);
        drawClipped(offset(at, std::floor((size.x - width) / 2), size.y - em(1.45F)), size.x, caption,
                    card.sight.hasStopped ? kAlarm
                    : isPresent           ? kAccent
                                          : kInk);
    }

    void drawBody(Desktop& desktop) override {
        paragraph(
            "Choose the one that is filled, with nothing cut off. The game restarts on it, and your saves are kept.",
            kFaintInk);
        const ImVec2 gap = ImGui::GetStyle().ItemSpacing;
        const ImVec2 size{std::floor((ImGui::GetContentRegionAvail().x + gap.x) / kColumns - gap.x),
                          std::floor(std::clamp((ImGui::GetIO().DisplaySize.y - em(10.5F)) / kRows, em(7), em(20)))};
        size_t index = 0;
        for (Card& card : cards_) {
            if (index++ % kColumns != 0) ImGui::SameLine();
            drawCard(desktop, card, size);
        }
    }

    void drawButtons(Desktop& desktop) override {
        constexpr std::pair<const char*, midp::Key> kKeys[] = {{"Left soft key", midp::Key::Soft1},
                                                               {"Fire", midp::Key::Fire},
                                                               {"Down", midp::Key::Down},
                                                               {"Right soft key", midp::Key::Soft2}};
        isClosed |= ImGui::Button("Cancel");
        ImGui::SameLine();
        // The cards' textures are in use until this frame has been shown.
        if (ImGui::Button("More sizes")) desktop.later([this] { showFrom(first_ + kColumns * kRows); });
        ImGui::SameLine(0, em(3));
        ImGui::TextDisabled("Press on all of them:");
        for (const auto& [label, key] : kKeys) {
            ImGui::SameLine();
            if (!ImGui::Button(label)) continue;
            for (Card& card : cards_) card.preview.press(key);
        }
    }

    Playthrough playthrough_;
    std::vector<midp::ScreenSize> screens_;
    std::function<void(midp::ScreenSize)> choose_;
    size_t first_ = 0;
    std::list<Card> cards_;
};

}  // namespace

std::unique_ptr<Dialog> sizesDialog(Playthrough playthrough, std::function<void(midp::ScreenSize)> choose) {
    return std::make_unique<SizesDialog>(std::move(playthrough), std::move(choose));
}

}  // namespace softkey::host
