#pragma once

#include "core/model/map.h"
#include "core/text/text.h"

#include <QDialog>

namespace snake {
class Profile;
}

namespace snake::qt {

class GalleryModel;
class GalleryView;

/// The gallery's maps, of which a click picks one more. Their numbers give the order.
class MapPicker : public QDialog {
    Q_OBJECT

public:
    MapPicker(const Profile& profile, QWidget* parent);

    /// Or why one of them cannot be read.
    [[nodiscard]] Result<std::vector<Map>> maps() const;

private:
    GalleryModel* m_model;
    GalleryView* m_view;
};

} // namespace snake::qt
