"""Areas and volumes of the common figures, and distance on a sphere."""

from typing import Annotated, TypeAlias

from flint import fmpq

from sootool.core.trace import step
from sootool.numbers import Real, exact, power, sqrt
from sootool.numbers.angles import atan2, cos, pi, radians, sin
from sootool.runtime import tool
from sootool.schema import NON_NEGATIVE, POSITIVE, Doc, Plain, Range, Rational, Unit

Length: TypeAlias = Annotated[Plain, NON_NEGATIVE]
Radius: TypeAlias = Annotated[Length, Doc("Radius (half the diameter)", "반지름(지름의 절반)")]
Width: TypeAlias = Annotated[Length, Doc("Width", "너비")]
Height: TypeAlias = Annotated[Length, Doc("Height, in the same unit", "높이(같은 단위)")]
Latitude: TypeAlias = Annotated[
    Plain, Unit("deg"), Range(ge=-90, le=90), Doc("Latitude; south is negative", "위도(남위는 음수)")
]
Longitude: TypeAlias = Annotated[
    Plain, Unit("deg"), Range(ge=-180, le=180), Doc("Longitude; west is negative", "경도(서경은 음수)")
]


@tool(
    en="Area of a circle from its radius, in the square of the radius's unit.",
    ko="반지름으로 원의 넓이를 계산한다. 단위는 반지름 단위의 제곱이다.",
    formula="area = π × radius²",
    example={"radius": "2.5"},
    returns="area",
)
def area_circle(radius: Radius) -> Real:
    return pi() * radius**2


@tool(
    en="Area of a triangle from its base and height. From the corners' coordinates use geometry.area_polygon.",
    ko="밑변과 높이로 삼각형의 넓이를 계산한다. 꼭짓점 좌표를 알면 geometry.area_polygon을 쓴다.",
    formula="area = base × height / 2",
    example={"base": "6", "height": "4.5"},
    see_also=["geometry.area_polygon"],
    returns="area",
)
def area_triangle(base: Annotated[Length, Doc("Length of the base", "밑변의 길이")], height: Height) -> Rational:
    return base * height / 2


@tool(
    en="Area of a rectangle or a square from its two sides.",
    ko="두 변의 길이로 직사각형이나 정사각형의 넓이를 계산한다.",
    formula="area = width × height",
    example={"width": "3.2", "height": "4.5"},
    returns="area",
)
def area_rectangle(width: Width, height: Height) -> Rational:
    return width * height


@tool(
    en="Volume of a sphere from its radius, in the cube of the radius's unit.",
    ko="반지름으로 구의 부피를 계산한다. 단위는 반지름 단위의 세제곱이다.",
    formula="volume = 4/3 × π × radius³",
    example={"radius": "3"},
    returns="volume",
)
def volume_sphere(radius: Radius) -> Real:
    return pi() * (4 * radius**3 / 3)


@tool(
    en="Volume of a cylinder from its radius and height.",
    ko="반지름과 높이로 원기둥의 부피를 계산한다.",
    formula="volume = π × radius² × height",
    example={"radius": "0.5", "height": "2"},
    returns="volume",
)
def volume_cylinder(radius: Radius, height: Height) -> Real:
    return pi() * (radius**2 * height)


@tool(
    en="Volume of a box or a cube from its three edges.",
    ko="세 모서리의 길이로 직육면체나 정육면체의 부피를 계산한다.",
    formula="volume = length × width × height",
    example={"length": "2", "width": "1.5", "height": "0.4"},
    returns="volume",
)
def volume_cuboid(length: Annotated[Length, Doc("Length", "길이")], width: Width, height: Height) -> Rational:
    return length * width * height


@tool(
    en="Great-circle distance in km between two latitudes and longitudes. "
    "The Earth is taken as a sphere, which can be about 0.5% off the ellipsoid.",
    ko="두 위도·경도 사이의 대권 거리(km)를 계산한다. 지구를 구로 보므로 타원체 거리와 0.5%쯤 다를 수 있다.",
    formula="h = sin²(Δφ/2) + cos φ1 × cos φ2 × sin²(Δλ/2); distance = 2R × asin(√h)",
    example={"lat1": "37.5665", "lon1": "126.978", "lat2": "35.1796", "lon2": "129.0756"},
    returns="distance_km",
)
def haversine(
    lat1: Latitude,
    lon1: Longitude,
    lat2: Latitude,
    lon2: Longitude,
    earth_radius_km: Annotated[Plain, Unit("km"), POSITIVE, Doc("Radius of the sphere", "구의 반지름")] = exact("6371"),
) -> Annotated[Real, Unit("km")]:
    h = step("Haversine h", "하버사인 h", _haversine(lat1, lat2, lon2 - lon1))
    # 1 - h is the haversine to the antipode, which stays exact where the subtraction would not.
    angle = 2 * atan2(sqrt(h), sqrt(_haversine(lat1, -lat2, lon2 - lon1 + 180)))
    return earth_radius_km * step("Central angle (rad)", "중심각(rad)", angle)


def _haversine(lat1: fmpq, lat2: fmpq, across: fmpq) -> Real:
    north, east = (power(sin(radians(angle / 2)), 2) for angle in (lat2 - lat1, across))
    return north + cos(radians(lat1)) * cos(radians(lat2)) * east
