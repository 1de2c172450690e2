#include "host/run/recorder.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/hashes.h"
#include "base/os/files.h"
#include "base/os/paths.h"

namespace softkey::host {
namespace {

constexpr Time kHashInterval = std::chrono::seconds(1);

// A pipe or a terminal cannot take back what a restore undid, so it gets the recording at the end.
bool canBeRewritten(const std::string& path) {
    std::error_code error;
    const bool isPlain =
        !std::filesystem::exists(toPath(path), error) || std::filesystem::is_regular_file(toPath(path), error);
    return isPlain && !standsForOpenFile(path);
}

size_t identityOf(const State& state) {
    return std::hash<std::string_view>()(asText(state.session));
}

}  // namespace

Recorder::Recorder(std::string path, const RecordedStart& start, Session& session, size_t historyMark)
    : path_(std::move(path)), session_(session) {
    startAgain(start, historyMark);
    retrace();
    if (canBeRewritten(path_)) replaceFile(*past_.head + writer_.text());
}

void Recorder::noteSaved(const State& state) {
    saved_[identityOf(state)] = {past_.head, past_.origin, allInputs()};
}

bool Recorder::goBackTo(const State& state) {
    const auto found = saved_.find(identityOf(state));
    if (found == saved_.end()) return false;
    past_ = found->second;
    mustRetrace_ = true;
    return true;
}

void Recorder::startAgain(const RecordedStart& start, size_t historyMark) {
    const std::string head = "# Play this with: softkey run GAME --script FILE\n" + writeRecordedStart(start) + '\n';
    past_ = {std::make_shared<const std::string>(head), session_.now(), {}, historyMark};
    mustRetrace_ = true;
}

bool Recorder::isBeforeItsStart() const {
    if (session_.now() == past_.origin) return !session_.historySince(past_.historyMark);
    return session_.now() < past_.origin;
}

std::vector<TimedInput> Recorder::allInputs() const {
    std::vector<TimedInput> inputs = session_.historySince(past_.historyMark).value_or(std::vector<TimedInput>());
    inputs.insert(inputs.begin(), past_.inputs.begin(), past_.inputs.end());
    return inputs;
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
    mustRetrace_ = false;
    writer_ = InputWriter(past_.origin);
    branch_ = std::hash<std::string>()(*past_.head);
    now_ = session_.now();
    historyMark_ = session_.historyMark();
    Time second = (past_.origin / kHashInterval + 1) * kHashInterval;
    for (const TimedInput& input : allInputs()) {
        for (; second <= input.time; second += kHashInterval) addHashes(second);
        add(input);
    }
    for (; second <= now_; second += kHashInterval) addHashes(second);
}

void Recorder::replaceFile(const std::string& text) {
    file_.close();
    writeFile(path_, text);
    file_.open(toPath(path_), std::ios::app | std::ios::binary);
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
    std::filesystem::resize_file(toPath(path_), past_.head->size() + written_, error);
}

void Recorder::beforeStep() {
    const auto inputs = mustRetrace_ ? std::nullopt : session_.historySince(historyMark_);
    if (inputs && session_.now() == now_) {
        for (const TimedInput& input : *inputs) add(input);
        historyMark_ = session_.historyMark();
        return append();
    }
    retrace();
    written_ = 0;
    if (file_.is_open()) replaceFile(*past_.head + writer_.text());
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
    std::string text = *past_.head + writer_.text();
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
