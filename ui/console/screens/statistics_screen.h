#pragma once

#include "core/storage/statistics.h"
#include "ui/console/screen.h"

namespace snake::console {

class StatisticsScreen final : public Screen {
public:
    explicit StatisticsScreen(App& app);

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    Statistics m_statistics;
};

} // namespace snake::console
