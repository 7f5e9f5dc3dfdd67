#pragma once

#include "ui/console/screen.h"

namespace snake::console {

class GuideScreen final : public Screen {
public:
    enum class Part : std::uint8_t { Welcome, HowToPlay };

    GuideScreen(App& app, Part part) : Screen(app), m_part(part) {}

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    Part m_part;
    int m_firstLine = 0; ///< Brought into range when drawn.
    int m_pageRows = 1;
};

} // namespace snake::console
