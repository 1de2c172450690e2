#pragma once

#include <functional>

#include "samples/virtual-lab/art/picture.h"

namespace lab {

struct ActionArt {
    // Those of the <action> element.
    std::string attributes;
    int frames;
    // The phase runs from 0 to just under 1.
    std::function<void(Picture&, double phase)> draw;
};

// Writes the pictures and the XML files that describe them.
class Catalogue {
public:
    explicit Catalogue(std::string folder) : folder_(std::move(folder)) {}

    // items/NAME.xml and its sprite sheet, eight frames to a row.
    void addItem(const std::string& name, int width, int height, const std::vector<ActionArt>& actions) const;
    void addStill(const std::string& name, int width, int height, void (*draw)(Picture&)) const;
    // places/NAME.xml and its tiles.
    void addPlace(const std::string& name, const Picture& background) const;

private:
    void writeXml(const std::string& path, const std::string& elements) const;

    std::string folder_;
};

void addPeople(const Catalogue& catalogue);
void addFurniture(const Catalogue& catalogue);
void addApparatus(const Catalogue& catalogue);
void addRabbit(const Catalogue& catalogue);
void addRooms(const Catalogue& catalogue);

// A conical flask that stands on this point.
void drawFlask(Picture& picture, Point base, double height, Colour liquid);

}  // namespace lab
