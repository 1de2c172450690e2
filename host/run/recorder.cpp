#include "host/run/recorder.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/hashes.h"
#include "base/os/files.h"

namespace softkey::host {
namespace {

constexpr Time kHashInterval = std::chrono::seconds(1);

// A pipe or a terminal cannot take back what a restore undid, so it gets the recording at the end.
bool canBeRewritten(const std::string& path) {
    std::error_code error;
    const bool isPlain = !std::filesystem::exists(path, error) || std::filesystem::is_regular_file(path, error);
    return isPlain && !standsForOpenFile(path);
}

}  // namespace

Recorder::Recorder(std::string path, const RecordedStart& start, Session& session)
    : path_(std::move(path)),
      head_("# Play this with: softkey run GAME --script FILE\n" + writeRecordedStart(start) + '\n'),
      session_(session) {
    if (canBeRewritten(path_)) replaceFile(head_);
}

void Recorder::add(const TimedInput& input) {
    constexpr uint64_t kMultiplier = 0x9E3779B97F4A7C15;
    const std::string identity = fmt::format("{} {} {}", input.time.count(), input.phone, commandFor(input.input));
    branch_ = branch_ * kMultiplier + std::hash<std::string>()(identity);
    writer_.add(input);
}

void Recorder::addHashes(Time second) {
    if (const auto found = hashes_.find({branch_, second}); found != hashes_.end())
        writer_.addHashes(second, found->second);
}

void Recorder::retrace() {
    writer_ = {};
    branch_ = 0;
    now_ = session_.now();
    historyMark_ = session_.historyMark();
    Time second = kHashInterval;
    for (const TimedInput& input : session_.history()) {
        for (; second <= input.time; second += kHashInterval) addHashes(second);
        add(input);
    }
    for (; second <= now_; second += kHashInterval) addHashes(second);
}

void Recorder::replaceFile(const std::string& text) {
    file_.close();
    writeFile(path_, text);
    file_.open(path_, std::ios::app | std::ios::binary);
    written_ = writer_.text().size();
}

void Recorder::append() {
    const std::string_view added = std::string_view(writer_.text()).substr(written_);
    if (!file_.is_open() || added.empty()) return;
    if (file_ << added << std::flush) {
        written_ += added.size();
        return;
    }
    // Half a line would make all of it unplayable. The game goes on, and finish() tries again and tells the cause.
    file_.close();
    std::error_code error;
    std::filesystem::resize_file(path_, head_.size() + written_, error);
}

void Recorder::beforeStep() {
    const auto inputs = session_.historySince(historyMark_);
    if (inputs && session_.now() == now_) {
        for (const TimedInput& input : *inputs) add(input);
        historyMark_ = session_.historyMark();
        return append();
    }
    retrace();
    written_ = 0;
    if (file_.is_open()) replaceFile(head_ + writer_.text());
}

void Recorder::afterStep() {
    now_ = session_.now();
    if (now_ % kHashInterval != Time(0)) return;
    std::vector<uint64_t>& hashes = hashes_[{branch_, now_}] = {};
    for (const auto& phone : session_.phones()) hashes.push_back(phone->frames().framesHash);
    addHashes(now_);
    append();
}

void Recorder::finish() {
    retrace();
    writer_.waitUntil(now_);
    std::string text = head_ + writer_.text();
    if (session_.reachesOutside())
        text += "# What came from outside the program is not in it, so it will not replay exactly.\n";
    for (const auto& phone : session_.phones()) {
        text += fmt::format("# phone {} ended with frame_hash {}\n", phone->number(),
                            formatHash(phone->frames().frameHash));
    }
    file_.close();
    writeFile(path_, text);
}

}  // namespace softkey::host
