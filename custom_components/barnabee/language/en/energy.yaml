# Words in the names of power and energy sensors, for a home whose energy dashboard doesn't say which is which.
solar: solar, pv, production, produced, generation, generated, yield, photovoltaic, solaredge
grid: grid, net, import, imported
house: house, home, household, mains, whole, site
use: consumption, consumed, usage, used, load, demand, electricity, meter, total
# A part of a flow, or a guess at it.
partial: forecast, estimated, predicted, battery, charger, ups, phase, peak, max, limit, cost
# A meter with no sign has a sensor for each direction.
inward: import, imported
outward: export, exported
today: today, daily, day
# These machines measure the house, and not only themselves.
meters: inverter, gateway, powerwall
