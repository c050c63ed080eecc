# Names for time zones, besides the cities and countries of the time zone database and of the sun library.
# A state that spans several zones is given the one in which most of its people live.

# These countries have no one time, so the city is asked for.
wide: US, CA, AU, RU, BR, MX, ID, CD, MN, GL
countries:
  US: united states, united states of america, usa, u s, u s a, america
  GB: uk, u k, united kingdom, britain, great britain, england, scotland, wales, northern ireland
  NL: holland
  KR: south korea, korea
  KP: north korea
  CI: ivory coast
  AE: uae, emirates
  CZ: czechia, czech republic
  NZ: nz
  VN: viet nam
  TR: turkey
  MM: myanmar, burma
  CD: congo
# Regions, which may follow the name of a town that isn't known.
regions:
  America/New_York: >-
    connecticut, delaware, florida, georgia, indiana, kentucky, maine, maryland, massachusetts, michigan, new hampshire, new jersey, new york,
    north carolina, ohio, pennsylvania, rhode island, south carolina, vermont, virginia, west virginia, dc, ny, nj, fl, ga, nc, sc, pa, va, ma, vt, ct, md, mi, ky
  America/Chicago: >-
    alabama, arkansas, illinois, iowa, kansas, louisiana, minnesota, mississippi, missouri, nebraska, north dakota, oklahoma, south dakota,
    tennessee, texas, wisconsin, tx, il, tn, mn
  America/Denver: colorado, idaho, co, nm, montana, new mexico, utah, wyoming
  America/Phoenix: arizona, az
  America/Los_Angeles: california, nevada, oregon, washington state, ca, nv, wa
  America/Anchorage: alaska
  Pacific/Honolulu: hawaii
  America/Toronto: ontario, quebec
  America/Vancouver: british columbia
  America/Edmonton: alberta
  America/Winnipeg: manitoba
  America/Regina: saskatchewan
  America/Halifax: nova scotia, new brunswick
  America/St_Johns: newfoundland
  Australia/Sydney: new south wales
  Australia/Brisbane: queensland
  Australia/Adelaide: south australia
  Australia/Perth: western australia
  Australia/Hobart: tasmania
# The zones' own names. "Standard", "daylight" and "summer" may be added, and the time that is kept now is told.
zones:
  America/New_York: eastern, east coast, est, edt, et
  America/Chicago: central, cst, cdt
  America/Denver: mountain, mst, mdt
  America/Los_Angeles: pacific, west coast, pacific coast, pst, pdt
  America/Halifax: atlantic
  Pacific/Honolulu: hawaiian, hst
  UTC: utc, gmt, greenwich, greenwich mean, universal, coordinated universal, zulu
  Europe/London: british, bst
  Europe/Paris: french, central european, cet, cest
  Europe/Athens: eastern european, eet
  Asia/Kolkata: indian, ist
  Asia/Shanghai: chinese
  Europe/Berlin: german
  Asia/Tokyo: japanese, jst
  Australia/Sydney: australian eastern, aest
cities:
  America/New_York: >-
    new york city, nyc, washington, washington dc, orlando, tampa, pittsburgh, brooklyn, manhattan, cincinnati, hartford, buffalo,
    charlotte, raleigh, jacksonville, tallahassee, sarasota, fort lauderdale, cleveland, columbus, toledo, baltimore, newark, richmond, savannah, bangor
  America/Chicago: >-
    dallas, houston, san antonio, fort worth, memphis, new orleans, st louis, saint louis, kansas city, milwaukee, minneapolis,
    austin, nashville, tulsa, omaha, wichita, madison
  America/Denver: el paso, albuquerque, colorado springs, boulder, salt lake city
  America/Phoenix: tucson, mesa, scottsdale, sedona, flagstaff
  America/Los_Angeles: >-
    la, san francisco, san diego, seattle, las vegas, vegas, reno, hollywood, silicon valley, portland,
    san jose, oakland, fresno, long beach, anaheim, pasadena, modesto, bakersfield, spokane, tacoma
  America/Toronto: montreal, ottawa
  America/Edmonton: calgary
  America/Sao_Paulo: rio, rio de janeiro
  Europe/London: edinburgh, glasgow, manchester, liverpool, cardiff, belfast
  Europe/Berlin: munich, frankfurt, hamburg, cologne
  Europe/Madrid: barcelona, seville, valencia, mallorca, ibiza
  Europe/Rome: milan, venice, florence, naples
  Europe/Zurich: geneva
  Europe/Kyiv: kiev
  Europe/Moscow: st petersburg, saint petersburg
  Atlantic/Canary: tenerife, canary islands
  Africa/Johannesburg: cape town
  Asia/Dubai: abu dhabi
  Asia/Jerusalem: tel aviv
  Asia/Riyadh: mecca, jeddah
  Asia/Karachi: lahore
  Asia/Kolkata: delhi, new delhi, mumbai, bombay, bangalore, bengaluru, chennai, hyderabad, calcutta, pune
  Asia/Shanghai: beijing, shenzhen, guangzhou
  Asia/Tokyo: osaka, kyoto
  Asia/Ho_Chi_Minh: saigon, hanoi, ho chi minh city
  Asia/Makassar: bali
  Pacific/Auckland: wellington, christchurch
