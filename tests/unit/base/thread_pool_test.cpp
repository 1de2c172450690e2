#include "base/thread_pool.h"

#include <doctest/doctest.h>

#include <latch>
#include <set>

namespace softkey {
namespace {

TEST_CASE("a pool runs each job once, on any number of threads") {
    for (const size_t threads : {1, 2, 8}) {
        ThreadPool pool(threads);
        std::vector<int> runs(5);
        for (size_t round = 0; round < 600; ++round) pool.forEach(round % 6, [&](size_t index) { ++runs[index]; });
        CHECK(runs == std::vector{500, 400, 300, 200, 100});
    }
}

TEST_CASE("a pool's jobs run side by side") {
    ThreadPool pool(3);
    std::latch allBegun(3);
    std::vector<std::thread::id> threads(3);
    pool.forEach(3, [&](size_t index) {
        threads[index] = std::this_thread::get_id();
        allBegun.arrive_and_wait();
    });
    CHECK(std::set(threads.begin(), threads.end()).size() == 3);
}

TEST_CASE("a pool finishes its jobs, and then throws the first one's failure") {
    ThreadPool pool(4);
    std::vector<int> runs(4);
    const auto failAfterTheFirst = [&](size_t index) {
        ++runs[index];
        if (index > 0) throw std::runtime_error(std::to_string(index));
    };
    CHECK_THROWS_WITH(pool.forEach(4, failAfterTheFirst), "1");
    CHECK(runs == std::vector{1, 1, 1, 1});
    CHECK_NOTHROW(pool.forEach(1, failAfterTheFirst));
}

}  // namespace
}  // namespace softkey
