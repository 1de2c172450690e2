#include "host/library/page/library_dialogs.h"

#include <fmt/core.h>

#include <cfloat>

#include "base/text.h"
#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"
#include "host/library/page/card_parts.h"
#include "host/library/page/search_text.h"

namespace softkey::host {
namespace {

using TakeText = std::function<void(const std::string&)>;

class TextDialog : public Dialog {
public:
    TextDialog(std::string title, std::string text, std::string hint, bool withKeys, TakeText take)
        : Dialog(std::move(title), 30),
          text_(std::move(text)),
          hint_(std::move(hint)),
          withKeys_(withKeys),
          take_(std::move(take)) {}

private:
    void drawBody(Desktop& desktop) override {
        desktop.gui.glyphsFor(text_ + hint_);
        if (!withKeys_ && ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (textField("##text", text_, hint_.c_str())) accept(desktop);
        if (withKeys_) drawKeys();
    }

    void drawKeys() {
        constexpr std::string_view kRows[] = {"abcdefghij", "klmnopqrst", "uvwxyz-.':", "1234567890"};
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        const float room = ImGui::GetContentRegionAvail().x + gap;
        for (const std::string_view row : kRows) {
            for (const char key : row) {
                const char typed = isShifted_ && key >= 'a' ? static_cast<char>(key - 'a' + 'A') : key;
                if (key != row.front()) ImGui::SameLine();
                if (ImGui::Button(fmt::format("{}###{}", typed, key).c_str(), {room / 10 - gap, 0})) {
                    text_ += typed;
                    isShifted_ = false;
                }
                if (key == 'a') focusByDefault();
            }
        }
        const auto wideKey = [&](const char* label) { return ImGui::Button(label, {room / 4 - gap, 0}); };
        if (wideKey("Shift")) isShifted_ = !isShifted_;
        ImGui::SameLine();
        if (wideKey("Space")) text_ += ' ';
        ImGui::SameLine();
        if (wideKey("Delete")) dropLastCharacter(text_);
        ImGui::SameLine();
        if (wideKey("Clear")) text_.clear();
    }

    void drawButtons(Desktop& desktop) override {
        if (primaryButton("Done", em(6))) accept(desktop);
        ImGui::SameLine();
        isClosed |= ImGui::Button("Cancel", {em(6), 0});
    }

    void accept(Desktop& desktop) {
        isClosed = true;
        desktop.later([take = take_, text = excerpt(trim(text_))] { take(text); });
    }

    std::string text_;
    std::string hint_;
    bool withKeys_;
    TakeText take_;
    bool isShifted_ = false;
};

class ViewDialog : public Dialog {
public:
    ViewDialog(Query& query, ViewSettings& settings, bool searchesWithKeys)
        : Dialog("Find and sort", 36), query_(query), settings_(settings), searchesWithKeys_(searchesWithKeys) {}

private:
    void drawBody(Desktop& desktop) override {
        const std::string search = query_.text.empty() ? "Search…" : "Search: " + literalLabel(query_.text);
        if (ImGui::Button((search + "###search").c_str(), {-FLT_MIN, 0})) askForSearch(desktop);
        focusByDefault();
        const float column = (ImGui::GetContentRegionAvail().x + em(0.5F)) / 3;
        const auto beginColumn = [&](int number, const char* heading) {
            if (number > 0) ImGui::SameLine(static_cast<float>(number) * column);
            ImGui::BeginGroup();
            ImGui::AlignTextToFramePadding();
            paragraph(heading, kFaintInk, desktop.gui.bold());
        };
        beginColumn(0, "Shelf");
        radioButtons(kShelfLabels, query_.shelf);
        ImGui::EndGroup();
        beginColumn(1, "Show only");
        for (size_t index = 0; index < kFilterLabels.size(); ++index) {
            if (bool isOn = query_.filters[index]; ImGui::Checkbox(kFilterLabels[index], &isOn))
                query_.toggle(static_cast<Filter>(index));
        }
        ImGui::EndGroup();
        beginColumn(2, "Sort by");
        radioButtons(kOrderLabels, settings_.order);
        ImGui::EndGroup();
    }

    void drawButtons(Desktop& /*desktop*/) override {
        isClosed |= primaryButton("Close");
        ImGui::SameLine(0, em(2));
        ImGui::Checkbox("Show a list", &settings_.isList);
        ImGui::SameLine(0, em(1));
        ImGui::Checkbox("Take covers", &settings_.takesCovers);
    }

    template <class Enum>
    static void radioButtons(std::span<const char* const> labels, Enum& chosen) {
        for (size_t index = 0; index < labels.size(); ++index) {
            if (ImGui::RadioButton(labels[index], chosen == static_cast<Enum>(index)))
                chosen = static_cast<Enum>(index);
        }
    }

    void askForSearch(Desktop& desktop) {
        isClosed = true;
        desktop.later([&desktop, &query = query_, withKeys = searchesWithKeys_] {
            desktop.open(textDialog("Search", query.text, "A name, a vendor or a file", withKeys,
                                    [&query](const std::string& text) { query.text = text; }));
        });
    }

    Query& query_;
    ViewSettings& settings_;
    bool searchesWithKeys_;
};

class BuildsDialog : public Dialog {
public:
    BuildsDialog(Collection& collection, std::string path, TakeText take)
        : Dialog("Which build?", 30), collection_(collection), path_(std::move(path)), take_(std::move(take)) {}

private:
    void drawBody(Desktop& desktop) override {
        const OwnedTitle* const owned = collection_.titleOf(path_);
        isClosed |= !owned;
        if (!owned) return;
        paragraph("Each build has its own states and settings.", kFaintInk, desktop.gui.small());
        for (const OwnedBuild& build : owned->builds) {
            const bool isCurrent = build.entry->path == path_;
            if (buildButton(build, isCurrent, desktop.gui)) {
                isClosed = true;
                desktop.later([take = take_, path = build.entry->path] { take(path); });
            }
            if (isCurrent) focusByDefault();
        }
    }
    void drawButtons(Desktop& /*desktop*/) override { isClosed |= ImGui::Button("Cancel"); }

    Collection& collection_;
    std::string path_;
    TakeText take_;
};

}  // namespace

std::unique_ptr<Dialog> textDialog(std::string title, std::string text, std::string hint, bool withKeys,
                                   TakeText take) {
    return std::make_unique<TextDialog>(std::move(title), std::move(text), std::move(hint), withKeys, std::move(take));
}

std::unique_ptr<Dialog> viewDialog(Query& query, ViewSettings& settings, bool searchesWithKeys) {
    return std::make_unique<ViewDialog>(query, settings, searchesWithKeys);
}

std::unique_ptr<Dialog> buildsDialog(Collection& collection, const std::string& path, TakeText take) {
    return std::make_unique<BuildsDialog>(collection, path, std::move(take));
}

std::unique_ptr<Dialog> skippedDialog(const std::set<std::string>& lines) {
    constexpr int kMostShown = 200;
    std::string details;
    int shown = 0;
    for (const std::string& line : lines) {
        if (shown++ < kMostShown) details += line + "\n";
    }
    if (shown > kMostShown) details += fmt::format("and {} more", shown - kMostShown);
    return messageDialog("Skipped files", "These might have held games, but gave none.", details);
}

}  // namespace softkey::host
