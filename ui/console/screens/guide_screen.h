#pragma once

#include "core/screens/page.h"
#include "ui/console/screen.h"

#include <memory>

namespace snake::console {

/// Draws a screens::Guide: the welcome, or "How to play".
class GuideScreen final : public Screen {
public:
    GuideScreen(App& app, std::shared_ptr<screens::GuidePage> page)
        : Screen(app)
        , m_page(std::move(page))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    std::shared_ptr<screens::GuidePage> m_page;
    int m_firstLine = 0; ///< Brought into range when drawn.
    int m_pageRows = 1;
};

} // namespace snake::console
