softkey_sample(widgets)
