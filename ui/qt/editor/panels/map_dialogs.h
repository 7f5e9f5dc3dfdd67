#pragma once

#include "core/editor/transform.h"

#include <functional>

class QWidget;

namespace snake {
class MapLibrary;
}

// Each dialog is a form with a picture of the map that it would make.

namespace snake::qt {

/// Asks what a new map starts from: an empty field, a generator, or a copy of another map.
void askForNewMap(QWidget* parent, const MapLibrary& library,
                  const std::function<void(const Map&)>& use);

/// Asks for a new size, and for the part of the map that stays put.
void askToResize(QWidget* parent, const Tiles& tiles,
                 const std::function<void(Size, editor::Anchor)>& use);

} // namespace snake::qt
