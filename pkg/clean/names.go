package clean

// titles are parts of display names that identify nobody.
var titles = newVocabulary(`admin administrator an anon anonymous assistant community course deleted dr guest instructor jr learner
	miss moderator mr mrs ms none null prof professor sr staff student system ta teacher teaching team the tutor unknown user`)

// everydayWords are names, and popular parts of user names, that are also common in course forums as plain words.
var everydayWords = newVocabulary(`
	april august autumn dawn day eve friday jan june march mar may monday noon spring summer sun sunday week weeks winter
	amber art ash bar bell best bill bird black block blue bob bond book booth box branch bridge brook brown buck bush
	can carol case cash chance chase chip church clay cliff close cook cross dean del den der don drew duke early earl else
	english faith fast field fields fine fish ford forest fox frank free french gene german glass gold good grace grant gray
	green grey guy hall hand hard hardy hay head hill holly hope house hunt hunter iris ivy jack job joy just key king lane
	large law lead lee light line link little long love low major man many mark marks max mean miles min more morning moss new
	nice nick north page park pat path pearl penny plant pool poor pope post power price prince prior quick ray read real reed rice
	rich right ring river rob rock rod root rose row ruby rush sage same sharp short sin sky small smart snow son song soon south
	stone storm story street strong sue sum swift tan than then ton town true van victor violet von wall ward water way wells west white
	will wise wolf wood woods young you
	about again all and any are bad but cannot confused could did does done down due for from get give going got has have
	hello her here him his how need no not now off one out quit sad see she thanks that this
	time too two very want was what when who with work yes
	alpha answer beta bio class code coder data delta exam fan final gamma geek grade homework image java julia lab lambda learn learning
	math maths model name nerd normal pascal python question quiz random sample science sigma stat stats study test theta video`)
