#pragma once

#include "core/input/key.h"
#include "core/model/map.h"
#include "core/text/text.h"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// A form as data. Each edition has one piece of code that draws any form, and calls a field's
/// `set` with what the player picked. The form is then out of date, and is asked for again.
namespace snake::screens {

struct Toggle {
    bool value = false;
    std::function<void(bool)> set;
};

struct Number {
    enum class Style : std::uint8_t { Typed, Slider };

    int value = 0;
    Limits limits;
    std::function<void(int)> set;
    Style style = Style::Typed;
    Text placeholder{}; ///< With one, zero is shown as an empty field, which this explains.

    /// For an arrow key.
    [[nodiscard]] int step() const
    {
        return style == Style::Slider ? (limits.max - limits.min + 19) / 20 : 1;
    }
};

struct Choice {
    std::vector<Text> options;
    std::size_t current = 0;
    std::function<void(std::size_t)> set;
    /// Only for a choice of maps. It may read a file, so ask just for what is shown.
    std::function<std::optional<Map>(std::size_t)> pictureOf{};
};

/// One line of the player's own text.
struct Line {
    std::string value;
    std::size_t maxCharacters = 1000;
    Text placeholder; ///< What an empty line stands for. With none, it must not be empty.
    std::function<void(const std::string&)> set;
    std::function<bool(const std::string&)> accepts{}; ///< Refuses a keystroke; none takes any.
};

/// The keys of one binding.
struct Keys {
    std::vector<Key> keys;
    std::function<void(std::size_t slot, std::optional<Key>)>
        set; ///< With no key, clears the slot.
};

struct Field {
    enum class Width : std::uint8_t {
        BesideLabel,
        Whole, ///< With no label in sight.
        Half,  ///< For a run of toggles, whose help is then a tooltip.
    };

    Text label;
    std::variant<Toggle, Number, Choice, Line, Keys> control;
    bool isShown = true;
    Text help{};

    // Only the desktop edition shows these, since only the map editor's forms have them.
    bool isEnabled = true;
    Text heading{}; ///< Of the group that starts here.
    Width width = Width::BesideLabel;
};

/// It has the same fields in the same order each time; those that do not matter are not shown.
using Form = std::vector<Field>;

} // namespace snake::screens
