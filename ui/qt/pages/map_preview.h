#pragma once

#include "core/model/map.h"

#include <QWidget>

namespace snake::qt {

/// A map, as large as there is room for.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    MapPreview();

    void setMap(std::optional<Map> map);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Map> m_map;
    QPixmap m_picture;
};

} // namespace snake::qt
