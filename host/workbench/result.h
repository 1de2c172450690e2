#pragma once

#include <string>
#include <vector>

#include "host/core/titles/build.h"
#include "host/run/json.h"
#include "host/workbench/plan.h"
#include "host/workbench/verdict.h"

namespace softkey::host {

// What is published of a case, from the best to the worst. Only a curator gives the first two.
enum class Rating { Perfect, Playable, InGame, Menus, Intro, Broken, Untested };

inline constexpr std::string_view kRatingNames[] = {"perfect", "playable", "in-game", "menus",
                                                    "intro",   "broken",   "untested"};

inline std::string_view toString(Rating rating) {
    return kRatingNames[static_cast<int>(rating)];
}

// One entry of results.json. Paths are relative to the output folder.
struct Result : CaseLabel {
    static constexpr int kVersion = 1;

    struct Picture {
        int64_t timeMs = 0;
        std::string path;
    };

    Verdict verdict = Verdict::NotAMidlet;
    std::string reason;
    Stage stage = Stage::None;
    // When play began.
    std::optional<int64_t> playMs;
    std::vector<Warning> warnings;
    // What kept this PC from running it, such as a want of OpenGL. The verdict then says nothing about the game.
    std::string hostFailure;
    int expectations = 0;
    // Expectations that were not met, and checks that failed.
    std::vector<std::string> failures;

    std::string device;
    std::string screen;
    std::string status;
    int64_t timeMs = 0;
    uint64_t frames = 0;
    uint64_t m3gFrames = 0;
    std::string frameHash;
    std::string framesHash;
    // As in the report of `softkey run`.
    Json exceptions = Json::array();
    std::vector<std::string> missing;
    std::vector<std::string> apisNeeded;
    // Those that the JAR refers to and Softkey lacks, whether or not the run came to them.
    std::vector<std::string> apisReferred;
    std::string threads;
    // The last is the picture at the end.
    std::vector<Picture> pictures;
    std::string reproduce;
    std::string log;
    double cpuSeconds = 0;
    Build build;

    // These are filled in anew whenever results are published.
    Rating rating = Rating::Untested;
    bool isRatedByCurator = false;
    std::string note;
    std::string titleName;
    // Counts from 1. The builds of a title share it.
    int titleNumber = 0;
    // The id of the same case in the first JAR that has the same bytes.
    std::string duplicateOf;

    // With no evidence.
    static Result of(const CaseLabel& label, Judgement judgement);

    std::string title() const;
    // A script's expectations decide, where it has any. Otherwise the verdict does.
    bool hasFailed() const;
    // The exceptions with their stacks, as text.
    std::string stackTraces() const;
    std::string ratedBy() const { return isRatedByCurator ? "curator" : "softkey"; }
    // The path of one from play, or else of the last. Empty if there is none.
    std::string bestPicture() const;
    // Of all its files.
    std::vector<std::string*> paths();
};

// Where a case's files go, relative to the output folder.
inline std::string caseFolder(const std::string& id) {
    return "cases/" + id;
}

Json toJson(const Result& result);
// Throws a std::exception for anything that toJson would not have written.
Result resultFromJson(const Json& json);
Json readJsonFile(const std::string& path);

}  // namespace softkey::host
