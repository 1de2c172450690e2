#include "midp/media/mixer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "midp/media/formats/sound_rate.h"

namespace softkey::midp {

Mixer::Mixer(Time start, std::shared_ptr<const SoundFont> font)
    : font_(std::move(font)), mixedUntil_(start), firstPendingFrame_(framesIn(start)) {}

void Mixer::advance(Time now) {
    if (now <= mixedUntil_) return;
    pending_.resize(framesIn(now) - firstPendingFrame_);
    for (Channel& channel : channels_) mix(channel, now);
    equaliser_.apply(effects_, std::span(pending_).subspan(framesIn(mixedUntil_) - firstPendingFrame_));
    std::erase_if(channels_, [&](const Channel& channel) {
        return !channel.playState.timeline.running() && channel.silentAt <= now;
    });
    savedEffort_ = std::min(savedEffort_ + (now - mixedUntil_), kMaxSavedEffort);
    mixedUntil_ = now;
}

void Mixer::cue(Channel& channel, Time position) {
    constexpr Time kLeastEffort = std::chrono::microseconds(100);
    if (savedEffort_ <= Time(0)) return channel.voice.reset();
    const PlayState& playState = channel.playState;
    savedEffort_ -= kLeastEffort + playState.clip->effortToReach(position);
    if (channel.voice) return channel.voice->seek(position);
    channel.voice = playState.clip->openOn(font_.get());
    channel.hasGivenMidi = false;
    channel.voice->seek(position);
    for (const MidiMessage message : playState.midi.messages()) channel.voice->send(message);
}

void Mixer::mix(Channel& channel, Time until) {
    Timeline& timeline = channel.playState.timeline;
    Time at = mixedUntil_;
    timeline.skipMissedLoops(at);
    if (!channel.voice && timeline.running()) cue(channel, timeline.position(at));
    while (timeline.running()) {
        const Time next = std::clamp(timeline.due(), at, until);
        render(channel, at, next);
        at = next;
        const Timeline::Event event = timeline.advance(until);
        if (event == Timeline::Event::None) return;
        if (event == Timeline::Event::Looped) cue(channel, {});
        if (event == Timeline::Event::Ended && channel.voice) channel.silentAt = at + channel.voice->finish();
    }
    render(channel, at, std::clamp(channel.silentAt, at, until));
}

void Mixer::render(Channel& channel, Time from, Time until) {
    if (!channel.voice) return;
    const PlayState& playState = channel.playState;
    scratch_.assign(framesIn(until) - framesIn(from), {});
    channel.voice->render(scratch_, {playState.timeline.speed(), playState.semitones});
    auto out = pending_.begin() + (framesIn(from) - firstPendingFrame_);
    const float leftGain = playState.gain * std::min(1 - playState.pan, 1.0F);
    const float rightGain = playState.gain * std::min(1 + playState.pan, 1.0F);
    for (const SoundFrame frame : scratch_) {
        out->left += frame.left * leftGain;
        out->right += frame.right * rightGain;
        ++out;
    }
}

Mixer::Channel* Mixer::find(uint64_t id) {
    const auto found = std::ranges::find(channels_, id, &Channel::id);
    return found == channels_.end() ? nullptr : &*found;
}

void Mixer::play(uint64_t id, const PlayState& playState) {
    stop(id);
    if (channels_.size() == kMaxChannels) channels_.erase(channels_.begin());
    // Each start has a fresh voice, so that no tune inherits another's instruments.
    Channel& channel = channels_.emplace_back(Channel{id, playState});
    // Only a sound that was already playing when someone began to listen is behind.
    Timeline& timeline = channel.playState.timeline;
    timeline.skipMissedLoops(mixedUntil_);
    while (timeline.advance(mixedUntil_) == Timeline::Event::Looped) {
    }
    cue(channel, timeline.position(mixedUntil_));
}

void Mixer::adjust(uint64_t id, const PlayState& playState) {
    Channel* channel = find(id);
    if (!channel) return;
    channel->playState.gain = playState.gain;
    channel->playState.pan = playState.pan;
    channel->playState.semitones = playState.semitones;
    if (channel->playState.timeline.running()) channel->playState.timeline = playState.timeline;
}

void Mixer::send(uint64_t id, MidiMessage message) {
    Channel* channel = find(id);
    if (!channel) return;
    channel->playState.midi.record(message);
    if (channel->voice) channel->voice->send(message);
}

void Mixer::stop(uint64_t id) {
    std::erase_if(channels_, [&](const Channel& channel) { return channel.id == id; });
}

void Mixer::follow(const std::map<uint64_t, const PlayState*>& playing) {
    constexpr Time kUnheardShift = std::chrono::milliseconds(20);
    std::erase_if(channels_, [&playing](const Channel& channel) {
        return channel.playState.timeline.running() && !playing.contains(channel.id);
    });
    for (const auto& [id, state] : playing) {
        PlayState present = *state;
        present.timeline.skipMissedLoops(mixedUntil_);
        while (present.timeline.advance(mixedUntil_) == Timeline::Event::Looped) {
        }
        // It has just ended, and the game has yet to hear of that.
        if (!present.timeline.running()) continue;
        const Channel* channel = find(id);
        const Timeline heard = channel ? channel->playState.timeline : Timeline();
        const Time shift = std::chrono::abs(heard.position(mixedUntil_) - present.timeline.position(mixedUntil_));
        if (heard.running() && shift <= kUnheardShift) {
            adjust(id, present);
        } else {
            play(id, present);
        }
    }
}

void Mixer::takeMidi(int phone, std::vector<MidiPart>& parts) {
    for (Channel& channel : channels_) {
        std::optional<std::vector<MidiMessage>> messages =
            channel.voice ? channel.voice->takeUnplayedMidi() : std::nullopt;
        if (!messages) continue;
        const bool isFirst = !std::exchange(channel.hasGivenMidi, true);
        parts.push_back({phone, channel.id, isFirst, channel.playState.gain, std::move(*messages)});
    }
}

void Mixer::take(Time from, Time until, std::vector<int16_t>& samples) {
    if (until < from) return;
    advance(until);
    const int64_t first = framesIn(from);
    const int64_t end = framesIn(until);
    samples.resize(std::max<size_t>(samples.size(), (end - first) * kSoundChannels));
    const auto add = [](int16_t& sample, float value) {
        sample = int16_t(std::lrint(std::clamp(sample + value * 32767, -32768.0F, 32767.0F)));
    };
    for (int64_t frame = std::max(first, firstPendingFrame_); frame < end; ++frame) {
        const SoundFrame mixed = pending_[frame - firstPendingFrame_];
        add(samples[(frame - first) * kSoundChannels], mixed.left);
        add(samples[(frame - first) * kSoundChannels + 1], mixed.right);
    }
    if (end <= firstPendingFrame_) return;
    pending_.erase(pending_.begin(), pending_.begin() + (end - firstPendingFrame_));
    firstPendingFrame_ = end;
}

}  // namespace softkey::midp
