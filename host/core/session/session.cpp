#include "host/core/session/session.h"

#include <fmt/core.h>

#include <algorithm>

#include "host/core/usage_error.h"
#include "midp/media/sound.h"
#include "midp/suite/lifecycle.h"

namespace softkey::host {

Session::Session(SessionSetup setup)
    : console_(std::move(setup.console)),
      networkOptions_(setup.network),
      network_(std::make_unique<bluetooth::Network>(setup.network)),
      startDate_(setup.date),
      library_(std::move(setup.library)),
      pool_(setup.threads) {
    for (PhoneSetup& phone : setup.phones) addPhone(std::move(phone));
}

Session::~Session() = default;

Phone& Session::addPhone(PhoneSetup setup) {
    if (phoneCount() == kMaxPhones) throw UsageError(fmt::format("there can be {} phones at most", kMaxPhones));
    const int64_t date = startDate_ + toMillis(now_);
    phones_.push_back(
        std::make_unique<Phone>(phoneCount() + 1, std::move(setup), console_, *network_, now_, date, library_));
    if (phoneCount() > 1) console_.showPhoneNumbers();
    updateListening();
    return *phones_.back();
}

Phone& Session::replacePhone(int number, PhoneSetup setup) {
    if (!phone(number).isOff()) phone(number).switchOff();
    const int64_t date = startDate_ + toMillis(now_);
    phones_[number - 1] = std::make_unique<Phone>(number, std::move(setup), console_, *network_, now_, date, library_);
    network_->setInRange(number, true);
    updateListening();
    return phone(number);
}

// Within a slice no phone can tell what another does, since the network carries nothing until the slice has ended.
void Session::runSlice(Time end) {
    duePhones_.clear();
    for (const auto& phone : phones_) {
        if (phone->isDueBefore(end)) {
            duePhones_.push_back(phone.get());
        } else {
            // Only its clock moves, which is not worth waking a thread for.
            phone->runSlice(end);
        }
    }
    pool_.forEach(duePhones_.size(), [this, end](size_t index) { duePhones_[index]->runSlice(end); });
    for (const auto& phone : phones_) phone->finishSlice(end);
    now_ = end;
    network_->advance(end);
}

void Session::step() {
    const Time start = now_;
    const Time end = start + kStep;
    while (now_ < end) runSlice(std::min(end, network_->sliceEnd(now_)));
    if (!isListening_) return;
    const auto framesAt = [](Time time) { return toMillis(time) * midp::kSoundRate / 1000; };
    sound_.clear();
    midi_.clear();
    for (const auto& phone : phones_) {
        if (phone->isOff()) continue;
        midp::mixSound(*phone->vm_, start, end, sound_);
        midp::collectMidi(*phone->vm_, phone->number(), midi_);
    }
    if (sound_.empty()) sound_.resize((framesAt(end) - framesAt(start)) * midp::kSoundChannels);
}

void Session::runUntil(Time time) {
    while (now_ < time) step();
}

bool Session::allOff() const {
    return std::ranges::all_of(phones_, &Phone::isOff);
}

void Session::send(int number, const Input& input) {
    if (router_) return router_(number, input);
    deliver(number, input);
}

void Session::deliver(int number, const Input& input) {
    phone(number).receive(input, now_);
    inputs_.push_back({{now_, number, input}, lastInput_});
    lastInput_ = inputs_.size() - 1;
}

std::optional<std::vector<TimedInput>> Session::historySince(size_t mark) const {
    std::vector<TimedInput> history;
    size_t node = lastInput_;
    for (; node > mark; node = inputs_[node].parent) history.push_back(inputs_[node].input);
    if (node != mark) return std::nullopt;
    std::ranges::reverse(history);
    return history;
}

void Session::listen() {
    isListening_ = true;
    updateListening();
}

void Session::hearOnly(int phone) {
    heardPhone_ = phone;
    updateListening();
}

void Session::useSoundFont(std::shared_ptr<const midp::SoundFont> font) {
    soundFont_ = std::move(font);
    updateListening();
}

void Session::updateListening() {
    if (!isListening_) return;
    for (const auto& phone : phones_) {
        midp::useSoundFont(*phone->vm_, soundFont_);
        midp::listenToSound(*phone->vm_, heardPhone_ == 0 || heardPhone_ == phone->number());
    }
}

void Session::setSoundAside(bool isAside) {
    for (const auto& phone : phones_) midp::setSoundAside(*phone->vm_, isAside, now_);
}

bool Session::reachesOutside() {
    return network_->reachesOutside() || std::ranges::any_of(phones_, &Phone::reachesOutside);
}

std::string Session::whyNoCheckpoints() {
    return network_->reachesOutside() ? "time cannot go back while Bluetooth reaches outside this program" : "";
}

Session::Checkpoint Session::checkpoint(bool keepsLayers) {
    if (const std::string reason = whyNoCheckpoints(); !reason.empty()) throw UsageError(reason);
    Checkpoint checkpoint{now_, {}, network_->checkpoint(), lastInput_, loadCount_};
    for (const auto& phone : phones_) checkpoint.phones.push_back(phone->checkpoint(keepsLayers));
    return checkpoint;
}

void Session::restore(const Checkpoint& checkpoint) {
    if (const std::string reason = whyNoCheckpoints(); !reason.empty()) throw UsageError(reason);
    if (checkpoint.loadCount != loadCount_) throw UsageError("time cannot go back to before a state was loaded");
    if (checkpoint.phones.size() != phones_.size()) throw UsageError("time cannot go back to before a phone was added");
    for (size_t index = 0; index < phones_.size(); ++index) phones_[index]->restore(checkpoint.phones[index]);
    network_->restore(*checkpoint.network);
    now_ = checkpoint.time;
    lastInput_ = checkpoint.lastInput;
}

void Session::shutDown(const std::function<void()>& afterEachStep) {
    constexpr Time kPatience = std::chrono::seconds(2);
    for (const auto& phone : phones_) {
        phone->observed_.stuckWatch.expectExit();
        if (!phone->isOff() && midp::midletPhase(*phone->vm_) == midp::MidletPhase::Running)
            midp::destroyMidlet(*phone->vm_);
    }
    for (const Time deadline = now_ + kPatience; now_ < deadline && !allOff();) {
        step();
        if (afterEachStep) afterEachStep();
    }
    for (const auto& phone : phones_) {
        if (phone->isOff()) continue;
        if (!phone->observed_.endedAt) phone->log(vm::LogLevel::GameError, "midlet", "destroyApp did not return");
        phone->switchOff();
    }
}

}  // namespace softkey::host
