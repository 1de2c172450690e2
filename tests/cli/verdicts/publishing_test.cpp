#include <fmt/core.h>

#include <filesystem>

#include "base/hashes.h"
#include "tests/cli/verdicts/workbench.h"

namespace softkey::contract {
namespace {

using CsvRow = std::map<std::string, std::string>;

// By RFC 4180.
std::vector<CsvRow> parseCsv(const std::string& text) {
    std::vector<std::vector<std::string>> lines{{""}};
    bool isQuoted = false;
    for (size_t at = 0; at < text.size(); ++at) {
        if (isQuoted && text.compare(at, 2, "\"\"") == 0) {
            lines.back().back() += text[at++];
        } else if (text[at] == '"') {
            isQuoted = !isQuoted;
        } else if (!isQuoted && text[at] == ',') {
            lines.back().emplace_back();
        } else if (!isQuoted && text.compare(at, 2, "\r\n") == 0) {
            lines.push_back({""});
            ++at;
        } else {
            lines.back().back() += text[at];
        }
    }
    std::vector<CsvRow> rows(lines.size() - 2);
    for (size_t row = 0; row < rows.size(); ++row) {
        REQUIRE(lines[row + 1].size() == lines[0].size());
        for (size_t cell = 0; cell < lines[0].size(); ++cell) rows[row][lines[0][cell]] = lines[row + 1][cell];
    }
    return rows;
}

// A few quick games in games/, which need no trial runs.
struct Collection : Workbench {
    Collection() { std::filesystem::remove(path("games/verdicts.jar")); }

    // Bytes after its end make a JAR another build.
    void add(const std::string& stem, const std::string& name, const std::string& tail = "") const {
        write("games/" + stem + ".jar", std::string(asText(readFile(VERDICTS_FOLDER "/single.jar", 1 << 20))) + tail);
        write("games/" + stem + ".jad", "MIDlet-Name: " + name + "\nMIDlet-1: " + name + ",,Faults$ProbesApi\n");
        write("games/" + stem + ".toml", "device = 'nokia-s40'\nscreen = '128x128'\n");
    }

    std::string hashOf(const std::string& stem) const { return sha256Hex(asBytes(read("games/" + stem + ".jar"))); }

    json pageData() const {
        const std::string page = read("out/compatibility.html");
        const size_t start = page.find('>', page.find(R"(<script id="data")")) + 1;
        return json::parse(page.substr(start, page.find("</script", start) - start));
    }

    json untimedResults(const std::string& folder) const {
        json all = results(folder);
        for (json& each : all.at("results")) each.erase("cpu_seconds");
        return all;
    }
};

TEST_CASE_FIXTURE(Collection, "shards merge into the results of one run, and a lost one is named") {
    for (const char* stem : {"a", "b", "c", "d", "more/a", "more/B", "more/b"})
        add(stem, "Game", stem + std::string(" "));
    add("z", "Copy", "a ");
    write("games/broken.jar", "not an archive");
    const std::string test = "test games --duration 2s --out ";
    REQUIRE(run(test + "whole") == 0);
    size_t cases = 0;
    for (const std::string shard : {"1", "2", "3"}) {
        REQUIRE(run(fmt::format("{0}shards/{1} --shard {1}/3", test, shard)) == 0);
        CHECK_FALSE(results("shards/" + shard).at("results").empty());
        cases += results("shards/" + shard).at("results").size();
    }
    CHECK(cases == 9);
    REQUIRE(run("merge shards/3 shards/1 shards/2 --out out") == 0);
    CHECK(untimedResults("out") == untimedResults("whole"));
    for (const std::string file :
         {"results.csv", "compatibility.html", "cases/a.1/1.png", "cases/z.1/reproduce.script"})
        CHECK(read("out/" + file) == read("whole/" + file));
    CHECK(run("merge shards/* --out again --baseline whole") == 0);
    CHECK(results("again").at("changes").empty());

    CHECK(run("merge shards/2 --out lost") == 2);
    CHECK(holds(err, "shards 1,3 of 3 are missing"));
    write("shards/2/unfinished", "");
    CHECK(run("merge shards/* --out lost") == 2);
    CHECK(holds(err, "shard 2/3 is missing; run `softkey test` again with --shard 2/3"));
    CHECK_FALSE(std::filesystem::exists(path("lost")));
    REQUIRE(run(test + "shards/2 --shard 2/3 --seed 2") == 0);
    CHECK(run("merge shards/* --out lost") == 2);
    CHECK(holds(err, "--seed 1"));
    CHECK(holds(err, "--seed 2"));
    CHECK(run("merge shards/1 whole --out lost") == 2);
    CHECK(run("merge whole out --out out") == 2);
}

TEST_CASE_FIXTURE(Collection, "a shard may be empty, but must be one of its number") {
    write("games/broken.jar", "not an archive");
    for (const std::string shard : {"1", "2"})
        CHECK(run(fmt::format("test games --out s{0} --shard {0}/2", shard)) == 0);
    CHECK(run("merge s1 s2 --out out") == 0);
    CHECK(results().at("results").size() == 1);
    for (const std::string shard : {"0/2", "3/2", "1", "1/x", "1/2/3"}) {
        CHECK(run("test games --out out --shard " + shard) == 2);
        CHECK(holds(err, "with I from 1 to N"));
    }
}

TEST_CASE_FIXTURE(Collection, "whole runs merge, those of version 1 too, but no path may lead out of a case") {
    const std::string old = "'" FIXTURE_FOLDER "/results-1'";
    write("copy/results.json", std::string(asText(readFile(FIXTURE_FOLDER "/results-1/results.json", 1 << 20))));
    CHECK(run("merge " + old + " copy --out out") == 1);
    CHECK(result("probe.1~2").at("duplicate_of") == "probe.1");
    CHECK(result("probe.1~2").at("log") == "cases/probe.1~2/log.txt");

    for (const auto& [field, value] : {std::pair("id", "../x"), std::pair("log", "javascript:alert(1)")}) {
        json forged = results();
        forged["results"][0][field] = value;
        write("copy/results.json", forged.dump());
        CHECK(run("merge copy --out other") == 2);
        CHECK(holds(err, "outside its folder"));
        CHECK(run("merge " + old + " --baseline copy --out other") == 2);
        CHECK(holds(err, "outside its folder"));
    }
}

TEST_CASE_FIXTURE(Collection, "duplicates and builds are grouped, and a curator's word overrides ours in every rerun") {
    add("rally", "Rally");
    add("rally-copy", "Rally");
    add("rally-new", "Rally (www.example.net)", "new");
    add("chess", "Chess", "chess");
    const std::string ratings = "version = 1\n[" + hashOf("rally-new") + "]\nrating = 'Broken'\nnote = 'No wheels.'\n";
    write("out/ratings.toml", ratings);
    for (const std::string command : {"test games --duration 2s", "merge out"}) {
        REQUIRE(run(command + " --out out") == 0);
        CHECK(read("out/ratings.toml") == ratings);
        CHECK(result("rally-new.1").at("rating") == "broken");
        CHECK(result("rally-new.1").at("rated_by") == "curator");
        CHECK(result("rally-new.1").at("note") == "No wheels.");
        CHECK(result("rally-new.1").at("verdict") == "plays");
        CHECK(result("rally.1").at("rating") == "menus");
    }
    CHECK(results().at("titles") == 2);
    CHECK(result("rally.1").at("duplicate_of") == "rally-copy.1");
    CHECK(result("rally-new.1").at("duplicate_of") == "");
    CHECK(result("rally-new.1").at("title") == "Rally");
    CHECK(result("rally-new.1").at("title_number") == result("rally.1").at("title_number"));
    CHECK(pageData().at("titles").at(1).at(2).size() == 3);

    const std::pair<std::string, const char*> kFaults[] = {
        {"[" + hashOf("chess") + "]\nrating = 'good'", "mine.toml:2: "},
        {"[" + hashOf("chess") + "]\nnotes = 'x'", "did you mean note?"},
        {"['chess.jar']\nrating = 'perfect'", "SHA-256"},
        {"version = 2", "later Softkey"},
    };
    for (const auto& [text, complaint] : kFaults) {
        write("mine.toml", text);
        CHECK(run("test games --out other --ratings mine.toml") == 2);
        CHECK_MESSAGE(holds(err, complaint), err);
    }
    CHECK(run("test games --out other --ratings absent.toml") == 2);
    CHECK_FALSE(std::filesystem::exists(path("other")));
}

TEST_CASE_FIXTURE(Collection, "ratings of version 1 still apply") {
    CHECK(run("merge '" FIXTURE_FOLDER "/results-1' --out out --ratings '" FIXTURE_FOLDER "/ratings-1.toml'") == 1);
    CHECK(result("probe.1").at("rating") == "playable");
    CHECK(result("probe.1").at("note") == "Finished twice.\nThe music is too loud.");
}

TEST_CASE_FIXTURE(Collection, "hostile names stay text in the CSV and in the compatibility page") {
    const std::string markup = "</script><!--<img src=x onerror=alert(1)>\"";
    add("a", "=HYPERLINK(\"x\";1)", "a");
    add("b", markup, "b");
    add("@c,\n\xFF", "-2+3", "c");
    REQUIRE(run("test games --out out --duration 2s") == 0);
    const std::vector<CsvRow> rows = parseCsv(read("out/results.csv"));
    REQUIRE(rows.size() == 3);
    CHECK(rows[0].at("file") == "'@c,\n\uFFFD.jar");
    CHECK(rows[0].at("suite") == "'-2+3");
    CHECK(rows[1].at("suite") == "'=HYPERLINK(\"x\";1)");
    CHECK(rows[2].at("suite") == markup);
    CHECK(rows[2].at("verdict") == "plays");
    CHECK(rows[2].at("sha256") == hashOf("b"));
    CHECK_FALSE(holds(read("out/compatibility.html"), "<img"));
    CHECK_FALSE(holds(read("out/compatibility.html"), "<!--"));
    CHECK(pageData().at("titles").at(2).at(0) == result("b.1").at("title"));
}

}  // namespace
}  // namespace softkey::contract
