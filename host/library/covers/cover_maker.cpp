#include "host/library/covers/cover_maker.h"

#include <algorithm>
#include <utility>

#include "base/os/files.h"
#include "base/os/process.h"
#include "host/run/terminal.h"

namespace softkey::host {

CoverMaker::~CoverMaker() {
    {
        const std::lock_guard lock(mutex_);
        isClosing_ = true;
    }
    stop();
    threads_.clear();
}

void CoverMaker::order(const std::vector<Order>& orders) {
    constexpr int kMostProcesses = 4;
    while (!orders.empty() && std::ssize(threads_) < std::clamp(usableCores() / 2, 1, kMostProcesses))
        threads_.emplace_back([this] { work(); });
    const std::lock_guard lock(mutex_);
    orders_.assign(orders.begin(), orders.end());
    changed_.notify_all();
}

void CoverMaker::stop() {
    const std::lock_guard lock(mutex_);
    orders_.clear();
    ++stops_;
    changed_.notify_all();
}

std::vector<CoverMaker::Taken> CoverMaker::collect() {
    const std::lock_guard lock(mutex_);
    for (const Taken& each : taken_) {
        begun_.erase(each.hash);
        std::erase_if(orders_, [&each](const Order& order) { return order.hash == each.hash; });
    }
    return std::exchange(taken_, {});
}

void CoverMaker::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return isClosing_ || !orders_.empty(); });
        if (isClosing_) return;
        const Order order = orders_.front();
        orders_.pop_front();
        if (!begun_.insert(order.hash).second) continue;
        const uint64_t stops = stops_;
        lock.unlock();
        std::optional<CoverRun> run = CoverRun();
        try {
            run = take(order, stops);
        } catch (const std::runtime_error& error) {
            std::call_once(hasComplained_, [&] { tell(std::string("covers cannot be taken: ") + error.what()); });
        }
        lock.lock();
        if (run) taken_.push_back({order.hash, *run});
        if (!run) begun_.erase(order.hash);
    }
}

bool CoverMaker::waitBriefly(uint64_t stops) {
    std::unique_lock lock(mutex_);
    return !changed_.wait_for(lock, std::chrono::milliseconds(25), [&] { return stops_ != stops; });
}

std::optional<CoverRun> CoverMaker::take(const Order& order, uint64_t stops) {
    constexpr size_t kMostResidentBytes = size_t{1} << 30;
    if (std::optional<CoverRun> known = files_.readRun(order.hash); known && !order.isRetake) return known;
    prepareToWrite(files_.picturePath(order.hash));
    tellIfSandboxIsWeak();
    // It is killed if it is still running when this function returns.
    ChildProcess process = ChildProcess::startSelf({"library", "--take-cover"});
    process.write(order.path);
    process.endInput();
    const auto failure = [&](const char* reason) {
        CoverRun run{CoverRun::Outcome::Fails, reason};
        files_.writeRun(order.hash, run);
        return run;
    };
    while (waitBriefly(stops)) {
        if (const std::optional<ProcessEnding> ending = process.poll()) {
            if (ending->reachedCpuLimit) return failure("it ran too slowly");
            // Any other end says nothing of the game, whose file may simply have gone.
            return files_.readRun(order.hash).value_or(CoverRun());
        }
        if (process.residentBytes() > kMostResidentBytes) return failure("it took too much memory");
    }
    return std::nullopt;
}

}  // namespace softkey::host
