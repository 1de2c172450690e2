// Draws the laboratory's content into the folder that it is given.

#include "samples/virtual-lab/art/catalogue.h"

int main(int count, char** arguments) {
    if (count != 2) return 2;
    const lab::Catalogue catalogue(arguments[1]);
    lab::addPeople(catalogue);
    lab::addFurniture(catalogue);
    lab::addApparatus(catalogue);
    lab::addRabbit(catalogue);
    lab::addRooms(catalogue);

    lab::Picture icon(48, 48);
    icon.box(0, 0, 48, 48, 0x24505e, 10);
    lab::drawFlask(icon, {24, 42}, 36, 0xf0609c);
    icon.savePng(std::string(arguments[1]) + "/icon.png");
}
