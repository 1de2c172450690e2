#include "midp/media/formats/layers.h"

#include <algorithm>

#include "midp/media/formats/sound_rate.h"

namespace softkey::midp {
namespace {

class LayeredVoice final : public Voice {
public:
    LayeredVoice(std::span<const Layer> layers, const SoundFont* font) : layers_(layers), font_(font) {}

    void seek(Time position) override {
        position_ = position;
        next_ = 0;
        sounding_.clear();
    }

    void render(std::span<SoundFrame> out, const Tuning& tuning) override {
        // Layers start and end on the edges of these.
        constexpr size_t kBlockFrames = 128;
        for (size_t at = 0; at < out.size(); at += kBlockFrames) {
            const auto block = out.subspan(at, std::min(kBlockFrames, out.size() - at));
            startAndEndLayers();
            for (const Sounding& layer : sounding_) layer.voice->render(block, tuning);
            position_ += Time(int64_t(double(block.size()) * tuning.speed * 1e9 / kSoundRate));
        }
    }

    Time finish() override {
        Time ring{};
        for (const Sounding& layer : sounding_) ring = std::max(ring, layer.voice->finish());
        return ring;
    }

private:
    static constexpr size_t kMaxSounding = 8;

    struct Sounding {
        std::unique_ptr<Voice> voice;
        Time end;
    };

    void startAndEndLayers() {
        std::erase_if(sounding_, [&](const Sounding& layer) { return layer.end <= position_; });
        for (; next_ < layers_.size() && layers_[next_].start <= position_; ++next_) {
            const auto& [start, clip] = layers_[next_];
            // Notes ring on after their score has ended.
            const Time end = clip->info().kind == ClipInfo::Kind::Midi ? kNever : start + clip->info().length;
            if (end <= position_ || sounding_.size() == kMaxSounding) continue;
            sounding_.push_back({clip->openOn(font_), end});
            sounding_.back().voice->seek(position_ - start);
        }
    }

    std::span<const Layer> layers_;
    const SoundFont* font_;
    size_t next_ = 0;
    Time position_{};
    std::vector<Sounding> sounding_;
};

class LayeredClip final : public Clip {
public:
    LayeredClip(ClipInfo info, std::vector<Layer> layers) : Clip(std::move(info)), layers_(std::move(layers)) {}

    std::unique_ptr<Voice> open() const override { return openOn(nullptr); }
    std::unique_ptr<Voice> openOn(const SoundFont* font) const override {
        return std::make_unique<LayeredVoice>(layers_, font);
    }
    Time effortToReach(Time position) const override {
        constexpr Time kEffortPerLayer{20};
        Time effort = kEffortPerLayer * std::ssize(layers_);
        for (const auto& [start, clip] : layers_) {
            if (start < position) effort += clip->effortToReach(position - start);
        }
        return effort;
    }

private:
    std::vector<Layer> layers_;
};

}  // namespace

ClipPointer layeredClip(ClipInfo info, std::vector<Layer> layers) {
    std::ranges::stable_sort(layers, {}, &Layer::start);
    for (const auto& [start, clip] : layers) info.length = std::max(info.length, start + clip->info().length);
    info.bytes += layers.size() * sizeof(Layer);
    return std::make_shared<LayeredClip>(std::move(info), std::move(layers));
}

}  // namespace softkey::midp
