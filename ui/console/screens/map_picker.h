#pragma once

#include "core/storage/map_library.h"
#include "ui/console/screens/choice_form.h"
#include "ui/console/screens/menu_screen.h"

namespace snake::console {

/// The maps that suit a choice's mode, the player's own too, each with its picture.
class MapPicker final : public MenuScreen {
public:
    /// `picked` gets `choice` with the map in it, after this screen has closed.
    MapPicker(App& app, Text title, GameChoice choice, ChoiceChanged picked);

    void draw(Canvas& canvas) override;
    void refresh() override;

private:
    [[nodiscard]] Text title() const override { return m_title; }
    [[nodiscard]] std::vector<MenuItem> items() override;
    [[nodiscard]] const Map* preview() override;
    void pick(const MapEntry& entry);

    Text m_title;
    GameChoice m_choice;
    ChoiceChanged m_picked;
    std::vector<MapEntry> m_entries;
};

} // namespace snake::console
