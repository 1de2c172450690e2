#include <algorithm>
#include <cfloat>
#include <filesystem>
#include <utility>

#include "base/os/file_status.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/core/settings/folders.h"
#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"
#include "midp/suite/text_encoding.h"

namespace softkey::host {
namespace {

class FileDialog : public Dialog {
public:
    using Path = std::filesystem::path;

    FileDialog(std::string title, FilePurpose purpose, std::string name, std::function<void(const std::string&)> take)
        : Dialog(std::move(title), 38), purpose_(purpose), suggestedName_(std::move(name)), take_(std::move(take)) {
        leastHeightInEms = 34;
        const std::string start = purpose == FilePurpose::Replay ? std::exchange(suggestedName_, {}) : "";
        browse(toPath(pathExists(start) ? start : homeFolder()));
    }

private:
    struct Item {
        bool isFile;
        std::string sortKey;
        Path path;
        std::string label;
    };

    bool isWanted(const std::string& file) const {
        if (purpose_ == FilePurpose::Replay) return hasExtension(file, ".script");
        return purpose_ != FilePurpose::Games || hasExtension(file, ".jar") || hasExtension(file, ".jad") ||
               hasExtension(file, ".zip");
    }

    void browse(const Path& folder) {
        std::error_code error;
        items_.clear();
        if (folder.has_relative_path()) items_.push_back({false, "", folder.parent_path(), "↑  Up one folder"});
        for (const std::string& root : rootFolders()) {
            if (!folder.has_relative_path() && toPath(root) != folder)
                items_.push_back({false, "", toPath(root), root});
        }
        for (std::filesystem::directory_iterator walk(folder, error); walk != std::filesystem::end(walk);
             walk.increment(error)) {
            const std::string name = printable(midp::readableText(pathText(walk->path().filename())));
            const bool isFile = !walk->is_directory(error);
            // Emulators keep saves in hidden folders.
            const bool isHidden = isHiddenFile(walk->path()) && (isFile || purpose_ != FilePurpose::Import);
            if (isHidden || (isFile && !isWanted(pathText(walk->path())))) continue;
            items_.push_back({isFile, asciiLower(name), walk->path(), isFile ? name : name + "/"});
        }
        std::ranges::stable_sort(items_, {}, [](const Item& item) { return std::tie(item.isFile, item.sortKey); });
        folder_ = folder;
        typed_ = pathText(folder / toPath(suggestedName_));
        complaint_.clear();
    }

    void accept(Desktop& desktop, bool isButton) {
        const std::string text(trim(typed_));
        Path path =
            text == "~" || text.starts_with("~/") ? toPath(homeFolder() + text.substr(1)) : folder_ / toPath(text);
        if (!path.has_filename()) path = path.parent_path();
        std::error_code error;
        const bool exists = std::filesystem::exists(path, error);
        // A folder that has been typed is shown first, so that Enter does not import one that was only on the way.
        const bool takesFolder =
            purpose_ == FilePurpose::Games || (purpose_ == FilePurpose::Import && (isButton || path == folder_));
        if (!takesFolder && std::filesystem::is_directory(path, error)) return browse(path);
        if (!exists && purpose_ != FilePurpose::Save) {
            complaint_ = "There is no such folder or file.";
        } else if (exists && purpose_ == FilePurpose::Save && std::exchange(mayReplace_, path) != path) {
            complaint_ = "That file exists. Save again to replace it.";
        } else {
            isClosed = true;
            desktop.later(title + " failed", [take = take_, path] { take(pathText(path)); });
        }
    }

    void drawBody(Desktop& desktop) override {
        if (purpose_ == FilePurpose::Import) {
            paragraph(
                "A file that Softkey exported, or a folder, ZIP or file of KEmulator, FreeJ2ME or J2ME Loader. "
                "A folder may hold other games' saves too.",
                kFaintInk);
        }
        if (purpose_ == FilePurpose::Games)
            paragraph("Choose a game, or open a folder to add all that is in it and below it.", kFaintInk);
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        desktop.gui.glyphsFor(typed_);
        if (textField("##path", typed_)) accept(desktop, false);
        if (!complaint_.empty()) paragraph(complaint_, kAlarm);

        const float aroundList = em(purpose_ == FilePurpose::Import ? 16 : 14.5F);
        beginScrollBox(pathText(folder_), std::clamp(ImGui::GetIO().DisplaySize.y - aroundList, em(5), em(20)));
        std::optional<Item> chosen;
        forVisibleRows(items_.size(), [&](size_t row) {
            const Item& item = items_[row];
            const ImVec2 at = ImGui::GetCursorScreenPos();
            ImGui::PushID(static_cast<int>(row));
            if (ImGui::Selectable("", item.path == toPath(typed_))) chosen = item;
            ImGui::PopID();
            drawClipped(at, ImGui::GetContentRegionAvail().x, desktop.gui.glyphsFor(item.label),
                        item.isFile ? kInk : kAccent);
        });
        ImGui::EndChild();
        if (chosen && chosen->isFile) typed_ = pathText(chosen->path);
        if (chosen && !chosen->isFile) browse(chosen->path);
    }

    void drawButtons(Desktop& desktop) override {
        constexpr const char* kVerbs[] = {"Add to the library", "Open", "Save", "Import", "Play"};
        if (primaryButton(kVerbs[static_cast<int>(purpose_)])) accept(desktop, true);
        ImGui::SameLine();
        isClosed |= ImGui::Button("Cancel");
    }

    FilePurpose purpose_;
    std::string suggestedName_;
    std::function<void(const std::string&)> take_;
    Path folder_;
    std::vector<Item> items_;
    std::string typed_;
    std::string complaint_;
    Path mayReplace_;
};

}  // namespace

std::unique_ptr<Dialog> fileDialog(std::string title, FilePurpose purpose, const std::string& name,
                                   std::function<void(const std::string&)> take) {
    return std::make_unique<FileDialog>(std::move(title), purpose, name, std::move(take));
}

}  // namespace softkey::host
