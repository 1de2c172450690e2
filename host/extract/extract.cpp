#include "host/extract/extract.h"

#include <fmt/core.h>

#include "base/os/signals.h"
#include "base/text.h"
#include "host/extract/asset_collector.h"
#include "host/run/run.h"
#include "host/workbench/batch.h"
#include "host/workbench/explorer/explorer.h"

namespace softkey::host {
namespace {

void exploreForAssets(Session& session, const TestOptions& options) {
    RunObserver observer(std::chrono::seconds::max());
    observer.followCode(session.phone(1));
    try {
        explore(session, observer, options.duration, options.seed, [] {
            if (isStopRequested()) throw OutOfTime();
        });
    } catch (const OutOfTime&) {
        // What has been found so far is kept.
    }
}

}  // namespace

int extractAssets(const ExtractOptions& options) {
    RunOptions runOptions = runOptionsFor(options.game, options.midlet, options.script, options.play);
    // What the game prints would bury the summary.
    runOptions.output = [](Console::Stream stream, const std::string& line) {
        if (stream == Console::Stream::Notice) writeToTerminal(stream, line);
    };
    tellIfSandboxIsWeak();
    runOptions.sandbox = Sandbox{.ownFolders = {options.play.out}};
    Run run(std::move(runOptions));
    Session& session = run.session();
    AssetFolder folder(options.play.out);
    AssetCollector collector(folder);
    for (const std::string& fault : collector.takeFiles(*session.phone(1).setup().game->suite.jar)) tell(fault);
    collector.follow(session.phone(1));
    if (options.script.empty()) {
        exploreForAssets(session, options.play);
    } else {
        while (!run.hasEnded()) run.step();
    }
    collector.rethrowFault();
    folder.writeIndex();

    if (session.phone(1).status() == PhoneStatus::Crashed) tell("the game crashed, so what it loads later is missing");
    if (folder.isFull()) tell("the folder has reached its limit of 50,000 files or 1 GiB, and the rest is left out");
    writeToTerminal(Console::Stream::Out, printable(fmt::format("{} in {}", folder.summary(), options.play.out)));
    return isStopRequested() ? kExitInterrupted : kExitFine;
}

}  // namespace softkey::host
