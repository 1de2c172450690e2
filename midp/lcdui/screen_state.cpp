// The keypad and the display in a state.

#include "midp/lcdui/screen_state.h"

#include "midp/handset/handset.h"
#include "vm/native/links.h"

namespace softkey::midp {

void InputEvent::serialize(Archive& archive) {
    archive("type", type, Type::KeyDown, Type::Show);
    archive("value", value, 0, type <= Type::KeyRepeat ? kKeyCount - 1 : UINT16_MAX);
    archive("y", y);
}

void InputQueue::serialize(Archive& archive) {
    const auto timed = [&](Timed& each) {
        archive("at", each.at);
        archive("event", each.event);
    };
    archive.list("future", future_, timed);
    archive.list("waiting", waiting_, timed);
    archive("down", down_);
    archive("pollable", pollable_);
    archive("latched", latched_);
    archive("repeatingKey", repeatingKey_, 0, kKeyCount - 1);
    archive.deadline("repeatAt", repeatAt_);
    archive("pointer", pointer_);
    archive("hidden", hidden_);
}

void RepaintPacer::serialize(Archive& archive) {
    archive("burstStart", burstStart_);
    archive("lastResumed", lastResumed_);
}

void ScreenState::serialize(Archive& archive) {
    archive("input", input);
    archive("woken", woken);
    archive("pacer", pacer);
    archive("picture", picture);
    const ScreenSize screen = vm::Links::of(archive).vm().service<Handset>().screen;
    archive.require(!picture || ScreenSize{picture->width(), picture->height()} == screen,
                    "it does not fit the screen");
    archive("overlay", overlay);
    archive("overlayTextLength", overlayTextLength);
    archive("frames", figures.frames);
    archive("frameHash", figures.frameHash);
    archive("framesHash", figures.framesHash);
    archive.group("summary", [&] {
        archive("kind", summary.kind, ScreenKind::None, ScreenKind::Menu);
        archive("leftSoftKey", summary.leftSoftKey);
        archive("rightSoftKey", summary.rightSoftKey);
        archive("wantsText", summary.wantsText);
        archive("textLength", summary.textLength, 0, INT32_MAX);
        archive("barHeight", summary.barHeight, 0, screen.height);
    });
    archive("vibratesUntil", vibratesUntil);
    archive("idleSince", idleSince);
}

void ScreenState::afterLoading(vm::Vm& vm) {
    if (picture) picture->setScale(vm.service<RenderScale>().factor);
}

}  // namespace softkey::midp
