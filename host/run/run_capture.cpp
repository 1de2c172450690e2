// The part of a Run that records from a moment of the player's choice.
#include <utility>

#include "base/os/files.h"
#include "host/core/usage_error.h"
#include "host/run/recorder.h"
#include "host/run/run.h"
#include "host/run/video/video_writer.h"

namespace softkey::host {

void Run::startRecording(const std::string& path) {
    if (isRecording()) throw UsageError("a replay is being recorded already");
    if (netplay_) throw UsageError("in netplay, a replay is recorded only by starting Softkey with --record");
    const RecordedStart start = captureStart(saveState());
    prepareToWrite(path);
    recorder_ = std::make_unique<Recorder>(path, start, *session_, session_->historyMark());
}

void Run::keepRecordingWhole() {
    if (!recorder_ || !recorder_->isBeforeItsStart()) return;
    recorder_->startAgain(captureStart(session_->saveState()), session_->historyMark());
    say("The recording now starts from here", Console::Stream::Notice);
}

void Run::stopRecording() {
    keepRecordingWhole();
    if (const std::unique_ptr<Recorder> ending = std::move(recorder_)) ending->finish();
}

void Run::startClip(const std::string& path, int scale) {
    prepareToWrite(path);
    clip_ = std::make_unique<VideoWriter>(path, *session_, VideoOptions{.scale = scale, .isLive = true});
    session_->listen();
}

void Run::followClip() {
    try {
        if (clip_) clip_->follow();
    } catch (const std::runtime_error& error) {
        clip_.reset();
        say(std::string("The clip has stopped: ") + error.what(), Console::Stream::Notice);
    }
}

void Run::stopClip() {
    if (const std::unique_ptr<VideoWriter> ending = std::move(clip_)) ending->finish();
}

}  // namespace softkey::host
