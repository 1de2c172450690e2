#include <fmt/core.h>

#include "base/os/files.h"
#include "base/text.h"
#include "host/inspector/tab.h"
#include "midp/saves/save_data.h"

namespace softkey::host::inspector {
namespace {

// The font is proportional, so each byte is put in its place.
void drawHexDump(ByteView bytes) {
    constexpr size_t kBytesInRow = 16;
    ImGui::BeginChild("bytes");
    forVisibleRows((bytes.size() + kBytesInRow - 1) / kBytesInRow, [&](size_t row) {
        const ImVec2 at = ImGui::GetCursorScreenPos();
        ImDrawList& list = *ImGui::GetWindowDrawList();
        ImGui::TextDisabled("%06X", static_cast<unsigned>(row * kBytesInRow));
        for (size_t column = 0; column < kBytesInRow && row * kBytesInRow + column < bytes.size(); ++column) {
            const uint8_t byte = bytes[row * kBytesInRow + column];
            const auto place = static_cast<float>(column);
            list.AddText(offset(at, em(3.6F + 1.3F * place), 0), byte ? kInk : kFaintInk,
                         fmt::format("{:02X}", byte).c_str());
            const char letter[] = {byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '.', '\0'};
            list.AddText(offset(at, em(25 + 0.6F * place), 0), kFaintInk, letter);
        }
    });
    ImGui::EndChild();
}

class RecordsTab : public Tab {
    void draw(Subject& subject) override {
        const midp::SaveData& saves = subject.phone.saves();
        if (saves.stores.all().empty() && saves.fileCount() == 0)
            return paragraph("The game has no record stores and no files.", kFaintInk, subject.desktop.gui.small());
        const Bytes* const shown = findChosen(saves);
        const float height = shown ? ImGui::GetContentRegionAvail().y / 2.5F : 0;
        if (beginTable("records", {{"Record store or file", 1}, {"", 1}}, height)) {
            for (const auto& [name, store] : saves.stores.all()) drawStore(subject, name, *store);
            for (const auto& [key, file] : saves.files.all()) {
                if (file.isDirectory) continue;
                if (leafRow(subject, std::hash<std::string>()(key), file.path, byteCount(file.contents->size()),
                            key == file_))
                    file_ = key;
            }
            ImGui::EndTable();
        }
        if (!shown) return;
        if (ImGui::Button("Save as…")) {
            subject.desktop.open(
                fileDialog("Save the bytes", FilePurpose::Save, "record.bin",
                           [bytes = *shown](const std::string& path) { writeFile(path, asText(bytes)); }));
        }
        drawHexDump(*shown);
    }

    const Bytes* findChosen(const midp::SaveData& saves) const {
        if (!file_.empty()) {
            const midp::FileNode* const file = saves.files.find(file_);
            return file ? &*file->contents : nullptr;
        }
        const midp::Store* const store = saves.stores.find(store_);
        return store && store->records.contains(record_) ? &*store->records.at(record_) : nullptr;
    }

    void drawStore(Subject& subject, const std::u16string& name, const midp::Store& store) {
        const size_t count = store.records.size();
        const std::string summary =
            fmt::format("{} record{}, version {}", count, count == 1 ? "" : "s", store.header.version);
        if (!branchRow(subject, std::hash<std::u16string>()(name), toUtf8(name), summary,
                       ImGuiTreeNodeFlags_DefaultOpen))
            return;
        std::vector<int32_t> ids;
        ids.reserve(count);
        for (const auto& [id, bytes] : store.records) ids.push_back(id);
        forVisibleRows(count, [&](size_t row) {
            const int32_t id = ids[row];
            const bool isChosen = file_.empty() && store_ == name && record_ == id;
            if (!leafRow(subject, id, fmt::format("Record {}", id), byteCount(store.records.at(id)->size()), isChosen))
                return;
            file_.clear();
            store_ = name;
            record_ = id;
        });
        ImGui::TreePop();
    }

    // What is chosen: the file if there is one, and otherwise the record.
    std::string file_;
    std::u16string store_;
    int32_t record_ = 0;
};

}  // namespace

std::unique_ptr<Tab> recordsTab() {
    return std::make_unique<RecordsTab>();
}

}  // namespace softkey::host::inspector
