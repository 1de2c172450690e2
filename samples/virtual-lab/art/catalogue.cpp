#include "samples/virtual-lab/art/catalogue.h"

#include <filesystem>
#include <fstream>

namespace lab {
namespace {

constexpr int kTileSide = 100;
constexpr int kFramesPerRow = 8;

std::string attribute(const std::string& name, const std::string& value) {
    return " " + name + "=\"" + value + "\"";
}

std::string attribute(const std::string& name, int value) {
    return attribute(name, std::to_string(value));
}

}  // namespace

void Catalogue::addItem(const std::string& name, int width, int height, const std::vector<ActionArt>& actions) const {
    int total = 0;
    for (const ActionArt& action : actions) total += action.frames;
    Picture sheet(width * std::min(total, kFramesPerRow), height * ((total - 1) / kFramesPerRow + 1));
    const std::string path = "items/" + name;
    std::string xml = "<item" + attribute("name", name) + attribute("image", path + ".png") + ">\n";
    int cell = 0;
    for (const ActionArt& action : actions) {
        xml += "  <action " + action.attributes + ">\n";
        for (int frame = 0; frame < action.frames; ++frame, ++cell) {
            const int x = cell % kFramesPerRow * width;
            const int y = cell / kFramesPerRow * height;
            sheet.focus(x, y, width, height);
            action.draw(sheet, static_cast<double>(frame) / action.frames);
            xml += "    <rectangle" + attribute("width", width) + attribute("height", height) + attribute("x", x) +
                   attribute("y", y) + "/>\n";
        }
        xml += "  </action>\n";
    }
    std::filesystem::create_directories(folder_ + "/items");
    writeXml(path + ".xml", xml + "</item>\n");
    sheet.savePng(folder_ + "/" + path + ".png");
}

void Catalogue::addStill(const std::string& name, int width, int height, void (*draw)(Picture&)) const {
    addItem(name, width, height, {{"name='default'", 1, [=](Picture& picture, double) { draw(picture); }}});
}

void Catalogue::addPlace(const std::string& name, const Picture& background) const {
    const std::string path = "places/" + name;
    std::filesystem::create_directories(folder_ + "/" + path);
    std::string xml = "<place" + attribute("width", kTileSide) + attribute("height", kTileSide) + ">\n";
    for (int top = 0; top < background.height(); top += kTileSide) {
        for (int left = 0; left < background.width(); left += kTileSide) {
            const std::string image = path + "/" + std::to_string(left) + "_" + std::to_string(top) + ".jpg";
            background.saveJpeg(folder_ + "/" + image, left, top, kTileSide);
            xml += "  <mappart" + attribute("left", left) + attribute("top", top) + attribute("image", image) + "/>\n";
        }
    }
    writeXml(path + ".xml", xml + "</place>\n");
}

void Catalogue::writeXml(const std::string& path, const std::string& elements) const {
    std::ofstream file(folder_ + "/" + path);
    file << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" << elements << std::flush;
    if (!file) throw std::runtime_error("cannot write " + path);
}

}  // namespace lab
